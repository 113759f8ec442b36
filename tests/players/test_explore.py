"""orloj explore."""

import pytest

from cli_runner import HOSTILE, ILLEGAL


def game(white, black, moves):
    return f'[White "{white}"]\n[Black "{black}"]\n[Variant "czech"]\n{moves}\n\n'


CLUB = "".join([
    game("Novák, Jan", "Dvořák", "1. c3-b4 f6-e5 2. g3-h4 e7-f6 1-0"),
    game("Jan Novak", "Dvořák", "1. g3-h4 f6-e5 2. c3-b4 b6-a5 1/2-1/2"),
    ILLEGAL,
    game("Dvořák", "NOVA\u0301K  Jan", "1. c3-b4 f6-e5 2. g3-h4 e7-f6 0-1"),
    game("Novák J.", HOSTILE, "1. c3-b4 f6-e5 2. g3-h4 *"),
    game("Jan Novák", "Jana Nováková", "1. a3-b4 b6-c5 2. b4-a5 d6-e5 3. b2-a3 c5-b4 0-1"),
    '[Variant "gothic"]\n1. a2-a3 a7-a6 2. a3-b3 a6-b6 3. b3-a3 b6-a6 4. c2-c3 1-0\n',
])
COUNTS = ("games", "white_wins", "draws", "black_wins")


def counts(found):
    return {move["move"]: tuple(move[name] for name in COUNTS) for move in found["moves"]}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_games_count_by_any_order_of_moves_and_a_faulty_one_is_named(cli, encoding):
    name = cli.write(CLUB, encoding=encoding)
    [found] = cli.objects("explore", name, "--moves", "c3b4 f6e5 g3h4")
    assert (found["games"], found["skipped"]) == (4, 1)
    assert counts(found) == {"e7f6": (2, 1, 0, 1), "b6a5": (1, 0, 1, 0)}
    assert [order["games"] for order in found["move_orders"]] == [3, 1]
    done = cli.run("explore", name, name, "--moves", "g3h4 f6e5")
    assert "transposes into 6 games" in done.stdout and "\x1b" not in done.stdout
    assert "game 3: move 2. a3-b4" in done.stderr and "2 games left out" in done.stderr


def test_a_game_that_comes_back_counts_once(cli):
    name = cli.write(CLUB[CLUB.index('[Variant "gothic"]'):])
    [found] = cli.objects("explore", name, "--moves", "a2a3 a7a6")
    assert (found["games"], counts(found)) == (1, {"a3b3": (1, 1, 0, 0)})


def test_a_players_spellings_are_merged_and_the_unsound_move_is_found(cli):
    [found] = cli.objects("explore", cli.write(CLUB), "--player", "jan NOVÁK")
    player = found["player"]
    assert (found["games"], player["white"]["games"], player["black"]["games"]) == (4, 3, 1)
    assert len(player["spellings"]) == 4 and "Novák J." in player["namesakes"]
    assert "b2a3" in [departure["move"] for departure in player["white"]["departures"]]
    text = cli.run("explore", "club.pdn", "--player", "Novák, Jan", "--side", "black").stdout
    assert 'Merged as one person: "Novák, Jan" (1 game), "Jan Novak"' in text
    assert "As Black: 1 game, +1 =0 -0" in text and "As White" not in text


def test_a_name_that_fits_several_or_none_is_refused(cli):
    name = cli.write(CLUB)
    assert '"Novák J."' in cli.run("explore", name, "--player", "novak", status=1).stderr
    assert "nobody named" in cli.run("explore", name, "--player", "Svoboda", status=1).stderr
    assert cli.objects("explore", name, "--player", "dvor")[0]["games"] == 3


def test_other_forms_of_a_name_can_be_merged_by_hand(cli):
    name = cli.write(CLUB + game("Иванов Иван", "Müller", "1. c3-d4 *"))
    [found] = cli.objects("explore", name, "--player", "Jan Novak", "--player", "Novák J.")
    assert found["games"] == 5 and len(found["player"]["spellings"]) == 5
    assert cli.objects("explore", name, "--player", "иванов; MULLER")[0]["games"] == 1


def test_the_latest_games_come_first_however_their_dates_are_written(cli):
    dates = ["2008.??.??", "2. 12. 2006", "2006.11.30", "25.11.2000", "?"]
    name = cli.write("".join(f'[Date "{date}"] 1. c3-d4 *\n' for date in dates))
    [found] = cli.objects("explore", name)
    assert [game["game"] for game in found["latest_games"]] == [1, 2, 3, 4, 5]
    assert "5 games given twice" in cli.run("explore", name, name).stderr


def test_threads_keep_the_order_of_a_long_file(cli):
    name = cli.write(CLUB * 400)
    one, many = (cli.run("explore", name, "--threads", threads) for threads in (1, 3))
    assert (one.stdout, one.stderr) == (many.stdout, many.stderr)
    assert "400 faulty games skipped" in one.stderr and "2,000" in one.stdout
