"""The keys, texts, screen reader's requests and window sizes that the monkey picks from."""

import pygame
from accesskit import Action

KEYS = (
    *(pygame.K_RETURN, pygame.K_ESCAPE, pygame.K_SPACE, pygame.K_TAB, pygame.K_BACKSPACE, pygame.K_DELETE),
    *(pygame.K_LEFT, pygame.K_RIGHT, pygame.K_UP, pygame.K_DOWN, pygame.K_HOME, pygame.K_END, pygame.K_PAGEDOWN),
    *(pygame.K_z, pygame.K_y, pygame.K_s, pygame.K_a, pygame.K_v, pygame.K_r, pygame.K_h, pygame.K_t, pygame.K_F1),
    *(*range(pygame.K_1, pygame.K_7), *range(pygame.K_KP1, pygame.K_KP7), pygame.K_KP_ENTER),
    *(pygame.K_w, pygame.K_i, pygame.K_u, pygame.K_b, pygame.K_k, pygame.K_m, pygame.K_F6, pygame.K_PAGEUP),
)
MODIFIERS = (0, 0, 0, pygame.KMOD_CTRL, pygame.KMOD_GUI, pygame.KMOD_SHIFT)
PLACES = (pygame.KSCAN_Z, pygame.KSCAN_Y, pygame.KSCAN_S, pygame.KSCAN_A, pygame.KSCAN_R, pygame.KSCAN_H)
LAYOUTS = ("яныфкр", "ζυσαρη", "זטדשרי", "ผัหฟพ้", "jdiuıt", ";foapd")  # What each has in those places.
TEXTS = (
    *("Zoë", "Łukasz", "Дарья", "小明", "山田\u3000太郎", "😀", "👩\u200d🚀", "שרה (א)", "محمد 2", "علی\u200cرضا"),
    *("লক্ষ্মী", "ஸ்ரீ", "../..\\", "CON", "{name}", "\x07\u202e", "\u2067\u200f", " ", "\u00a0", "\u0301", "W" * 30),
)
REQUESTS = (
    *(Action.CLICK, Action.CLICK, Action.CLICK, Action.FOCUS, Action.FOCUS, Action.SET_VALUE),
    *(Action.INCREMENT, Action.DECREMENT, Action.SCROLL_DOWN, Action.SCROLL_UP),
)
# Painting is most of the work, so the window is mostly small. Its shape matters to the layout, and not its size.
SIZES = {(640, 360): 6, (640, 480): 4, (720, 450): 4, (860, 360): 4, (667, 389): 4, (1280, 720): 1, (1920, 1080): 0.3}
