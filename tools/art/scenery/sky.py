"""Sun, moon, cloud, mist and weather."""

import numpy as np

from tools.art.canvas import across
from tools.art.colour import Ramp, faded
from tools.art.noise import noise, smoothstep
from tools.art.scenery.stage import Stage
from tools.art.shapes import oval, without

# The sky's tone overhead, and how much lighter it is at the horizon and beside the sun.
GRADIENTS = {"onyx": (0.24, 0.42, 0.36), "diamond": (0.43, 0.32, 0.18)}


def sky(stage: Stage, horizon: float, sun_x: float, sun_y: float, radius: float = 8) -> None:
    stage.sun, stage.sunward = (sun_x, sun_y), 1 if sun_x > stage.width * 0.55 else -1
    night = stage.gem == "onyx"
    overhead, lightening, halo = GRADIENTS.get(stage.gem, (0.35, 0.4, 0.26))
    distance = np.hypot(stage.x - sun_x, (stage.y - sun_y) * 1.2)
    tones = overhead + lightening * np.clip((stage.y - 30) / (horizon - 30), 0, 1) ** 1.3
    tones += halo * np.exp(-distance / 42)
    stage.paste(stage.tone(tones))
    if night or (stage.gem == "sapphire" and stage.take % 2):
        stars(stage, horizon - 45)
    stage.glow(sun_x, sun_y, radius * 5, stage.tone(0.9), halo * 2)
    disc = oval(sun_x, sun_y, radius)
    if night and stage.take % 2:
        disc = without(disc, oval(sun_x - radius * 0.45, sun_y - radius * 0.25, radius * 0.86))
    stage.fill(disc, stage.tone(1), 1, 0.35)

    # Clouds are stretched noise, lit along the edge that faces the horizon.
    thickness = stage.noise(stage.between(15, 28), stage.between(55, 85), 6) + stage.between(-0.25, 0.2)
    cover = smoothstep(0.15, 0.9, thickness) * smoothstep(horizon + 5, horizon - 40, stage.y)
    underside = np.clip((thickness - np.roll(thickness, -round(2.4 * stage.scale), 0)) * 1.1, -0.4, 1)
    clouds = stage.tone(tones - 0.05 + underside * 0.26 * (0.5 + np.exp(-distance / 70)))
    clouds += np.clip(underside, 0, 1)[..., None] * np.array((26, 6, -6), np.float32)
    stage.paste(clouds, cover * np.clip(distance / (radius * 3) - 0.2, 0.08, 1))


def stars(stage: Stage, lowest: float) -> None:
    for _ in range(round(stage.width / 2.4)):
        star = oval(stage.between(0, stage.width), stage.between(0, lowest), stage.between(0.2, 0.55))
        stage.fill(star, "#fff4dc", stage.between(0.3, 0.9))


def mist(stage: Stage, y: float, depth: float, tone: float = 0.75, opacity: float = 0.6) -> None:
    density = np.exp(-(((stage.y - y) / depth) ** 2)) * np.clip(0.7 + 0.3 * stage.noise(11, 58, 4), 0, 1.3)
    stage.paste(np.broadcast_to(stage.tone(tone), (*density.shape, 3)), density * opacity)


def sunbeams(stage: Stage, strength: float = 0.3) -> None:
    right, down = stage.x - stage.sun[0], stage.y - stage.sun[1]
    spokes = noise(stage.random, (1, 720), 0, 56)[0]
    beams = smoothstep(-0.3, 1.4, np.interp(np.arctan2(right, down), np.linspace(-np.pi, np.pi, 720), spokes))
    distance = np.hypot(right, down)
    reach = np.exp(-distance / (stage.height * 0.45)) * smoothstep(2, 22, distance)
    stage.paste(np.broadcast_to(stage.tone(0.92), (*beams.shape, 3)), beams * reach * strength)


def rainbow(stage: Stage, x: float, y: float, radius: float) -> None:
    band = (np.hypot(stage.x - x, stage.y - y) - radius) / 9
    colours = Ramp("#9a70ff #60b8ff #80f0a0 #fff080 #ff7060")(band + 0.5)
    stage.paste(colours, np.exp(-((band * 2.2) ** 4)) * smoothstep(y, y - radius * 0.7, stage.y) * 0.36)


def smoke(stage: Stage, x: float, y: float, height: float, tone: float = 0.7) -> None:
    """A plume that widens and leans away from the sun as it rises."""
    rise = np.clip((y - stage.y) / height, 0, 1)
    billows = stage.noise(height / 5, height / 5, 4)
    offset = (stage.x - x + stage.sunward * rise**2 * height * 0.5) / (1 + rise * height * 0.26) + billows * 0.4
    density = smoothstep(1.1, 0.4, np.abs(offset)) * smoothstep(0, 0.03, rise) * (1 - rise) ** 0.7
    stage.paste(stage.tone(tone + offset * 0.1 * stage.sunward + billows * 0.04), density * 0.85)


def birds(stage: Stage, x: float, y: float) -> None:
    for _ in range(stage.random.integers(3, 8)):
        with stage.at(stage.near(x, 15), stage.near(y, 8), stage.between(0.5, 1), stage.near(0, 20)):
            stage.fill("M-3.4 -1 Q-1 -2.6 0 -.4 Q1 -2.6 3.4 -1 Q1 -1.4 0 .7 Q-1 -1.4 -3.4 -1Z", stage.tone(0.14), 0.85)


def _specks(stage: Stage, count: int, top: float = 0) -> list[tuple[float, float]]:
    return [(stage.between(0, stage.width), stage.between(top, stage.height)) for _ in range(count)]


def snow(stage: Stage) -> None:
    for x, y in _specks(stage, 240):
        size = stage.between(0.55, 1) ** 3
        stage.fill(oval(x, y, size), "#ffffff", stage.between(0.4, 0.9), size * 0.3)


def rain(stage: Stage) -> None:
    for x, y in _specks(stage, 320):
        stage.stroke([(x, y), (x - 2.5, y + 9)], stage.tone(0.85), 0.3, stage.between(0.1, 0.4))


def fireflies(stage: Stage) -> None:
    for x, y in _specks(stage, 24, stage.height * 0.66):
        stage.lamp(x, y, stage.between(1.5, 4))


def shooting_star(stage: Stage) -> None:
    with stage.at(stage.width - stage.sun[0] + 20, 84, turn=20):
        stage.stroke([(-34, 0), (0, 0)], across(-34, 0, faded("#ffffff", 0), "#ffffff"), 0.7)
        stage.glow(0, 0, 4, "#ffffff")


def fireworks(stage: Stage) -> None:
    for x, y, radius, colour in ((74, 80, 20, "#ffd27a"), (42, 74, 12, "#ff9a8a"), (138, 74, 13, "#cfe4ff")):
        stage.glow(x, y, radius * 1.6, colour, 0.3)
        for turn in range(0, 360, 10):
            with stage.at(x, y, radius * stage.between(0.55, 1), turn):
                stage.stroke([(0.3, 0), (1, 0)], across(0.3, 1, faded(colour, 0), colour), 0.035)
                stage.fill(oval(1.08, 0, 0.035), "#fff8e0")
