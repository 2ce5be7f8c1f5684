"""Still water, open sea and waterfalls."""

import numpy as np

from tools.art.canvas import downward
from tools.art.noise import smoothstep
from tools.art.scenery.stage import Stage


def water(stage: Stage, shore: float, tone: float = 0.3, murk: float = 0.2) -> None:
    """Everything drawn so far, mirrored below the shore, rippled and darkened."""
    nearness = np.clip(stage.y - shore, 0, None)
    # Ripples are finer with distance.
    fineness = np.exp(-nearness / 45)
    ripples = stage.noise(0.8, 11, 2) * fineness + stage.noise(2.2, 24, 2) * (1 - fineness)
    rows = np.clip((shore - nearness * (1.05 - ripples * 0.05)) * stage.scale, 0, shore * stage.scale - 1)
    columns = np.clip((stage.x + ripples * (0.7 + nearness * 0.035)) * stage.scale, 0, stage.x.shape[1] - 1)
    colours = stage.colours()[rows.astype(int), columns.astype(int)]
    own_colour = np.clip(murk + nearness / 170 + ripples * 0.07, 0, 1)[..., None]
    colours += (stage.tone(tone - nearness / 420) - colours) * own_colour
    sun_path = np.exp(-(((stage.x - stage.sun[0]) / (7 + nearness * 0.3)) ** 2)) * 0.9 + 0.07
    colours += (stage.tone(0.96) - colours) * (smoothstep(0.8, 1.4, stage.noise(1, 8, 2)) * sun_path)[..., None]
    stage.paste(colours, np.clip((stage.y - shore) * stage.scale, 0, 1))


def swell(stage: Stage, y: float, height: float, tone: float) -> None:
    """One rank of waves with foam on their crests."""
    x = np.arange(-2, stage.width + 2, 0.5)
    phase = x / (height * 3.4) + stage.between(0, 6)
    crest = np.stack([x, y + height * (np.abs(np.sin(phase + 0.5 * np.sin(phase * 0.7))) - 0.5 * np.sin(phase / 2))], 1)
    body = np.vstack([crest, [(stage.width + 2, stage.height), (-2, stage.height)]])
    stage.fill(body, downward(y - height, y + height * 3, stage.tone(tone + 0.2), stage.tone(tone - 0.08)), 0.9)
    stage.stroke(crest, stage.tone(0.8), 0.5, 0.6)
    for left, top in stage.random.choice(crest, 260):
        sink = stage.between(0, 1) ** 3
        top += sink * height * 2.4
        fleck = [(left, top), (left + stage.between(0.4, 3), stage.near(top, 0.5))]
        stage.stroke(fleck, stage.tone(0.86), 0.45, 0.6 - sink * 0.45)


def waterfall(stage: Stage, x: float, width: float, top: float, bottom: float) -> None:
    fall = np.clip((stage.y - top) / (bottom - top), 0, 1)
    strands = stage.noise(46, 2.6, 4)
    inside = smoothstep(1.1, 0.85, np.abs(stage.x - x) / (width / 2 * (1 + fall * 0.2)) - strands * 0.08)
    coverage = inside * smoothstep(top, top + 2, stage.y + strands) * smoothstep(bottom + 3, bottom - 6, stage.y)
    stage.paste(stage.tone(0.62 + strands * 0.09 + fall**2 * 0.14 + np.exp(-fall * 16) * 0.2), coverage)
