"""The words for what can go wrong with a file. Storage names a FileFault or a FileNotice, and gives the details.

A `{why}` is another whole sentence. A `{fault}` is the JSON parser's own English.
"""

import errno
from enum import StrEnum

from splendor.content.loader import BadContent
from splendor.engine.refusals import Impossible, Refusal
from splendor.text.language import later, tr
from splendor.text.refusals import why_impossible, why_refused


class FileFault(StrEnum):
    """Why a file was not read, written or deleted."""

    NOT_READ = later("The file could not be read. {why}")
    NOT_SAVED = later("The game could not be saved. {why}")
    NOT_DELETED = later("The file could not be deleted. {why}")
    NOT_A_FILE = later("That is a folder or a device, not a file.")
    NOT_FORFEITED = later("The game was kept, because its result could not be written.")
    TOO_LARGE = later("The file is too large: the limit is {limit} MB.")
    TOO_DEEP = later("The file is nested far more deeply than any of ours.")
    EMPTY = later("The file is empty.")
    CUT_SHORT = later("The file is cut short: its end is missing.")
    # Translators: {why} says that the file is not of the kind wanted, such as "The file is not a study."
    NOT_TEXT = later("{why} Or it is damaged: it is not UTF-8 or UTF-16 text.")
    NOT_JSON = later("The file is damaged: {fault}.")
    TEXT_IN_FRONT = later("The file is damaged: there is other text before its opening brace.")
    NOT_A_SAVE = later("The file is not a saved game.")
    NOT_A_PERSON = later("The file is neither a saved game nor an exported person.")
    ONLY_A_PROFILE = later(
        "A person’s folder has neither their games nor their rating. On the other computer, click their name on the "
        "menu and choose Export. Then drop that file on this window."
    )
    BAD_ARCHIVE = later("The file is damaged or cut short. Export the person again, and copy the whole file.")
    BAD_PART = later("A part of the file cannot be used ({part}). {why}")
    TOO_MUCH_PACKED = later("The file holds too much: the limit is {limit} MB unpacked, and for parts it is {parts:,}.")
    NOT_EXPORTED = later("The file could not be written. {why}")
    NO_FOLDER = later("No folder can be written to.")
    # Translators: "It" is an export or an import.
    STOPPED = later("It was cancelled.")
    NOT_YET_WRITTEN = later("Some results or progress are not on the disk yet.")
    NOT_IMPORTED = later("Not everything could be written. {why} Drop the file again to bring the rest.")
    NOT_A_STUDY = later("The file is not a study.")
    WRONG_KIND = later("The file is not of the kind that the game keeps under this name.")
    NO_VERSION = later("The file is damaged: its version is missing or impossible. It should be a whole number.")
    NEWER = later("The file comes from a newer version of the game. Update the game to open it.")
    INTERRUPTED = later("The game was probably stopped while it was saving.")
    BAD_VALUE = later("The file has a missing or impossible value: {fault}.")
    BAD_VALUE_IN_MOVE = later("The file has a missing or impossible value in move {move}: {fault}.")
    BAD_START = later("The file has impossible rules or an impossible start. {why}")
    BAD_MOVE = later("Move {number} of the file, “{move}”, is impossible. {why}")
    BAD_EVENTS = later("Move {number} of the file, “{move}”, does not lead to what the file says happened.")
    BAD_VARIATION = later("Move {number} of the study, “{move}”, follows a move that is not listed before it.")
    BAD_CURSOR = later("The file stands at move {cursor}, but ends at move {moves}.")
    BAD_NOTE = later("The save has a note on move {number}, but ends at move {moves}.")
    BAD_HINT = later("The hint that the save keeps for move {number} is not a move.")
    TOO_MANY_MOVES = later("The game is too long: it runs to move {moves:,}, and a save stops at {limit:,}.")
    # Translators: {players} is the number of players.
    SEAT_COUNT = later("The number of seats in the file is {seats}, but the game is for {players}.")
    NO_SUCH_SEAT = later("The file speaks of seat {seat}, but its seats are 0 to {last}.")
    NO_SUCH_LEVEL = later("The file has an AI level that does not exist: “{level}”.")
    NAME_TOO_LONG = later("A name in the file is too long: the limit on characters is {limit}.")
    BAD_TALLY = later("The evening’s tally in the file does not have one figure for each seat.")
    BAD_STAND_IN = later("The file hands a seat to an AI, but that needs a person who leaves and one who stays.")
    RESULT_SEATS = later("A result needs two to four seats, and an accuracy for each.")
    RESULT_ACCURACY = later("An accuracy lies between 0 and 100.")
    RESULT_RATED = later("A rated game has one person.")


class FileNotice(StrEnum):
    """Trouble that the player is told of while the game goes on."""

    AUTOSAVE_FAILED = later("Autosave is not working. {why} You can play on, and your earlier saves are safe.")
    AUTOSAVE_DAMAGED = later("The latest autosave could not be used, so the one before it was opened. {why}")
    AUTOSAVE_NEWER = later("A recent game was saved by a newer version of the game. Update the game to continue it.")
    STUDY_NOT_SAVED = later("The study could not be saved. {why} The game will try again at each change.")
    SKETCH_NOT_SAVED = later("The editor’s position could not be saved. {why} It is kept until you quit.")
    SKETCH_NOT_LOADED = later("The editor’s last position could not be loaded. {why}")
    SKETCH_NEWER = later(
        "The editor’s last position comes from a newer version of the game, and stays as it is. What you enter now is "
        "kept until you quit."
    )
    SETTINGS_NOT_SAVED = later("Your settings could not be saved. {why}")
    SETTINGS_NOT_LOADED = later("Your settings could not be loaded. {why}")
    SETTINGS_NEWER = later(
        "Your settings come from a newer version of the game, and stay as they are. This version uses its own "
        "defaults, and forgets any change when it closes."
    )
    # Translators: "normal" is the pace Normal in Settings.
    UNKNOWN_PACE = later("In {file}, “{word}” is not a pace, so normal is used.")
    # Translators: "casual" is the AI level Casual.
    UNKNOWN_LEVEL = later("In {file}, “{word}” is not an AI level, so casual is used.")
    RESULT_NOT_SAVED = later("A result in the statistics could not be saved. {why}")
    RESULT_NOT_LOADED = later("A result in the statistics could not be loaded. {why}")
    RESULT_NEWER = later(
        "Some results come from a newer version of the game. They stay as they are, and are not counted here."
    )
    ACCOUNT_DAMAGED = later("A line of {file} is damaged, and is left out. The rest of your results are safe.")
    PROGRESS_LOST = later("Your latest progress could not be kept. {why}")
    PROGRESS_NOT_SAVED = later("Your progress could not be saved. {why} The game will keep trying.")
    PROGRESS_NOT_LOADED = later("The progress in {file} could not be loaded. {why}")
    PROGRESS_UNUSED = later("The progress in {file} stays as it is, and is not used. {why}")
    # Translators: the folder is called "damaged" in every language.
    SET_ASIDE = later("The file was moved to the folder “damaged”, beside the saves folder.")
    PREVIOUS_USED = later("The copy from just before is used instead.")


_SYSTEM_ERRORS = {
    (errno.ENOSPC, errno.EDQUOT): later("The disk is full."),
    (errno.EROFS,): later("The folder is read-only."),
    (errno.EACCES, errno.EPERM): later("The file is read-only, or locked by another program."),
    (errno.ENOENT,): later("The file or its folder does not exist."),
    # Translators: "It" is what was to be read or written as a file.
    (errno.EISDIR,): later("It is a folder."),
    (errno.ENOTDIR, errno.EEXIST): later("A file stands where its folder should be."),
}


def worded(reason: FileFault | FileNotice, why: Exception | FileFault | None = None, **details: object) -> str:
    return tr(reason, why=why and why_failed(why), **details)


def why_failed(error: Exception | FileFault) -> str:
    match error:
        case FileFault():
            return tr(error)
        case Impossible():
            return why_impossible(error)
        case Refusal():
            return why_refused(error)
        case OSError():
            known = next((tr(sentence) for codes, sentence in _SYSTEM_ERRORS.items() if error.errno in codes), "")
            return known or tr("The system refused: {error}.", error=error.strerror or error)
        case ValueError():  # What the system raises for an impossible path.
            return tr("No file can have that name.")
    return str(error)


def why_bad_content(error: BadContent) -> str:
    file, cause = error.file.name, error.cause
    detail = why_failed(cause) if isinstance(cause, OSError | Impossible) else str(cause)[:300]
    if isinstance(cause, OSError):
        what = tr("The game’s file {file} could not be read.", file=file)
    elif error.entry:
        what = tr("The game’s file {file} is damaged at “{entry}”.", file=file, entry=error.entry)
    else:
        what = tr("The game’s file {file} is damaged or cut short.", file=file)
    return "\n".join((what, detail, tr("Installing the game again will mend it, and your progress is safe.")))
