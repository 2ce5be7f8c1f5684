"""A challenge as a share code: the sender's name and score, and then the code of what is to be played."""

from splendor.content.challenges import Challenger, Score
from splendor.play.setup import share_codes
from splendor.play.setup.share_codes import CHALLENGE_DIGITS, Digits
from splendor.storage.challenges import Challenge
from splendor.storage.saves.record import clean_name

_NAME_BYTES, _BYTE = 32, 256
_SCORE = {"won": 2, "assisted": 2, "points": 64, "rounds": 256, "losses": 8}  # The base of each digit.


def code_of(challenge: Challenge) -> str:
    """Empty where a code is not enough, and a file is needed."""
    name, score = challenge.challenger.name.encode(), challenge.challenger.score
    digits = [*CHALLENGE_DIGITS, (len(name), _NAME_BYTES), *((byte, _BYTE) for byte in name), (score is not None, 2)]
    if score:
        digits += [(getattr(score, field), base) for field, base in _SCORE.items()]
    if not challenge.code or any(digit >= base for digit, base in digits):
        return ""
    try:
        return share_codes.spell([*digits, (share_codes.read_as(int, challenge.code), 1)])
    except ValueError:
        return ""


def challenge_in(number: int) -> Challenge | None:
    """None if the code's number is of another kind. The code inside is not checked. Raises BadCode."""
    digits = Digits(number)
    if any(digits.take(base) != digit for digit, base in CHALLENGE_DIGITS):
        return None
    name, score = bytes([digits.take(_BYTE) for _ in range(digits.take(_NAME_BYTES))]), None
    if digits.take(2):
        won, assisted, points, rounds, losses = map(digits.take, _SCORE.values())
        score = Score(bool(won), points, rounds, losses, bool(assisted))
    try:
        return Challenge(Challenger(clean_name(name.decode()), score), share_codes.spell([(digits.rest, 1)]))
    except UnicodeDecodeError:
        raise share_codes.unknown_code() from None
