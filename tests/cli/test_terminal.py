from controller.terminal import cards_text, console, plain


def test_control_and_bidi_characters_are_made_visible():
    assert plain("a\x1b[2J\n\x9b\u202e\ud800") == r"a\x1b[2J\n\x9b\u202e\ud800"


def test_ordinary_text_is_left_alone():
    assert plain("João's 10\xa0€ ♥ C:\\") == "João's 10\xa0€ ♥ C:\\"


def test_markup_and_emoji_codes_stay_text(capsys):
    console().print("[red]:spades:[/bold]")
    assert capsys.readouterr().out == "[red]:spades:[/bold]\n"


def test_an_unread_card_keeps_its_place():
    assert cards_text(["Th", None, "2c"]).plain == "Th ?? 2c"
