import csv
from concurrent.futures import ThreadPoolExecutor

from tests.club.people import Club, enter, move, play_out, send, view
from tests.live import ok, refusal


def guests(server, names):
    return [server.guest(name) for name in names.split()]


def wins(club, client, **scope):
    return {row["name"]: row["wins"] for row in club.standings(client, **scope)["standings"]}


def test_six_who_arrive_together_fill_one_table_and_start_a_second(server):
    people = guests(server, "A B C D E F")
    club = Club(*people)
    with ThreadPoolExecutor(len(people)) as pool:
        tables = list(pool.map(club.sit, people))
    assert sorted(map(tables.count, set(tables))) == [2, 4]
    assert list(map(club.sit, people)) == tables
    listed = ok(people[0].get(f"{club.api}/tables"))["tables"]
    assert [table["id"] for table in listed if table["own"]] == tables[:1]
    assert all(t["rules"]["deals"] == 1 and not t["options"]["public"] for t in listed)
    assert club.sit(people[0], new_table=True) not in tables


def test_a_clubs_game_and_its_rematch_count_and_whoever_quits_comes_last(server):
    ann, ben = guests(server, "Ann Ben")
    club = Club(ann, ben)
    table = club.sit(ann)
    assert club.sit(ben) == table
    send(ann, table, type="start", level="beginner")
    winners = play_out(table, ann, ben)["winners"]
    assert wins(club, ben) == {"Ann": int(0 in winners), "Ben": int(1 in winners)}
    assert ok(ben.get(f"/api/tables/{table}/result"))["club"]["link"] == club.link
    assert ok(server.http.get(f"/api/tables/{table}/result")) == {"result": None, "club": None}

    ok(ann.post(f"{club.api}/seasons", json={"name": "Winter"}))
    rematch = send(ann, table, type="rematch")["rematch"]
    assert club.sit(ben) == rematch
    send(ann, rematch, type="start")
    move(ben, rematch)
    send(ben, rematch, type="leave")
    play_out(rematch, ann)
    winter = club.standings(ann)
    assert [(r["name"], r["ahead"], r["behind"]) for r in winter["head_to_head"]] == [("Ben", 1, 0)]
    assert [game["id"] for game in winter["games"]] == [rematch]
    assert [row["games"] for row in club.standings(ann, season=0)["standings"]] == [2, 2]


def test_a_pad_counts_once_follows_its_corrections_and_stays_in_its_season(server):
    ann, ben = guests(server, "Ann Ben")
    club = Club(ann, ben)
    pad = club.pad(ben, ann, ben, "Cal", "Dee")
    for _ in range(2):
        assert ok(enter(ben, pad, [26, 0, 0, 0], number=1, id="first"))["winners"] == [0]
    assert wins(club, ann) == {"Ann": 1, "Ben": 0}

    ok(ann.post(f"{club.api}/seasons", json={"name": "Winter"}))
    ok(enter(ann, pad, None, replaces="first"))
    assert wins(club, ann, season=1) == {}
    ok(enter(ann, pad, [0, 26, 0, 0], number=1))
    assert (wins(club, ann, season=1), wins(club, ann)) == ({"Ben": 1, "Ann": 0}, {})
    ok(ann.delete(f"/api/pads/{pad}"))
    assert wins(club, ann, season=0) == {}


def test_of_different_entries_for_one_deal_one_is_stored_and_the_others_are_told(server):
    players = [{"name": name} for name in "ABCD"]
    pad = ok(server.guest("Ann").post("/api/pads", json={"players": players}))["id"]
    with ThreadPoolExecutor(4) as pool:
        write = lambda own: enter(server.client(), pad, [26 - own, own, 0, 0], number=1)  # noqa: E731
        statuses = sorted(answer.status_code for answer in pool.map(write, range(4)))
    assert statuses == [200, 409, 409, 409]
    assert len(ok(server.http.get(f"/api/pads/{pad}"))["lines"]) == 1


def test_the_spreadsheets_keep_names_as_text(server):
    ann = server.guest("=1+1")
    club = Club(ann, name='Zoë\'s "club"')
    enter(ann, club.pad(ann, ann, "Zoë", "C", "D"), [0, 13, 7, 6], number=1)

    def rows(name):
        answer = ann.get(f"{club.api}/{name}.csv")
        assert answer.headers["content-disposition"].startswith("attachment")
        return list(csv.DictReader(answer.content.decode("utf-8-sig").splitlines()))

    assert [(row["Rank"], row["Player"], row["Wins"]) for row in rows("standings")] == [
        ("1", "'=1+1", "1")
    ]
    assert [(row["Player"], row["Who"], row["Total"]) for row in rows("games")[::3]] == [
        ("'=1+1", "Member", "0"),
        ("Zoë", "Visitor", "13"),
    ]


def test_a_removed_member_stays_out_and_a_replaced_link_admits_nobody(server):
    ann, ben, cal, dee = guests(server, "Ann Ben Cal Dee")
    club = Club(ann, ben, cal)
    bens = f"{club.api}/members/{club.member(ben)}"
    ok(ann.delete(bens))
    assert refusal(ben.get(club.api)) == (404, "no_such_club")
    assert refusal(club.join(ben)) == (403, "removed")

    link = ok(ann.post(f"{club.api}/link"))["link"]
    assert refusal(club.join(dee)) == (404, "no_such_link")
    assert [each["link"] for each in ok(cal.get("/api/clubs"))["clubs"]] == [link]
    ok(ann.put(bens))
    assert ok(ben.get(club.api))["link"] == link


def test_the_owner_hands_the_club_over_before_leaving(server):
    ann, ben = guests(server, "Ann Ben")
    club = Club(ann, ben)
    assert refusal(ann.delete(f"{club.api}/membership")) == (409, "owner_stays")
    ok(ann.put(f"{club.api}/owner", json={"member": club.member(ben)}))
    ok(ann.delete(f"{club.api}/membership"))
    table = club.sit(ben)
    ok(ben.delete(club.api))
    assert view(ben, table)["seat"] == 0


def test_a_members_games_follow_them_from_the_pad_to_a_phone_and_to_a_new_phone(server):
    ann, phone, new_phone = guests(server, "Ann Nana Gran")
    club = Club(ann)
    nana = ok(ann.post(f"{club.api}/members", json={"name": "Nan"}))["id"]
    players = [{"member": nana}, {"member": club.member(ann)}, {"name": "C"}, {"name": "D"}]
    pad = ok(ann.post("/api/pads", json={"club": club.id, "players": players}))["id"]
    enter(ann, pad, [26, 0, 0, 0], number=1)
    ok(club.join(phone, claim=nana))
    assert wins(club, phone) == {"Nana": 1, "Ann": 0}
    assert refusal(club.join(new_phone, claim=nana)) == (422, "no_such_member")

    ok(club.join(new_phone))
    merge = f"{club.api}/members/{nana}/merge"
    assert refusal(ann.post(merge, json={"into": club.member(ann)})) == (409, "played_together")
    ok(ann.post(merge, json={"into": club.member(new_phone)}))
    assert wins(club, ann) == {"Gran": 1, "Ann": 0}


def test_one_clubs_owner_has_no_say_over_anothers_members(server):
    ann, ben, cal = guests(server, "Ann Ben Cal")
    own, theirs = Club(ann), Club(ben, cal)
    outsider = theirs.member(cal)
    players = [{"member": outsider}, *({"name": name} for name in "BCD")]
    for answer in (
        ann.delete(f"{own.api}/members/{outsider}"),
        ann.put(f"{own.api}/members/{outsider}"),
        ann.put(f"{own.api}/owner", json={"member": outsider}),
        ann.post(f"{own.api}/members/{outsider}/merge", json={"into": own.member(ann)}),
        ann.post("/api/pads", json={"club": own.id, "players": players}),
        ann.post("/api/pads", json={"players": players}),
    ):
        assert refusal(answer) == (422, "no_such_member")
    trespass = ann.post("/api/pads", json={"club": theirs.id, "players": players})
    assert refusal(trespass) == (404, "no_such_club")
