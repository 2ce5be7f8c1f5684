"""Text is counted fairly in scripts without spaces."""

from splendor.text.reading import length_in_letters, words_of


def test_a_character_is_timed_as_a_syllable():
    assert [length_in_letters(text) for text in ("Buy it.", "Купи", "買う。", "购买3")] == [7, 4, 7, 7]


def test_words_are_found_without_spaces_and_across_soft_hyphens():
    assert words_of("Edel\xadstein, 3 Stück") == ["Edelstein", "3", "Stück"]
    assert words_of("Pellは12点。") == ["Pell", "は", "12", "点"]
