"""What the readers say when a record, a hand or a position is wrong."""

CARDS = {
    "not_text": "Expected text, not {kind}.",
    "too_large": "This is larger than the limit of {limit:,} bytes.",
    "bad_encoding": "This starts as {encoding} text, but is damaged or cut short.",
    "binary": "This has a NUL character, so is not a text file. Save it as plain text.",
    "not_a_card": "{text} is not a card. Write a rank and a suit, as in QS or 10H.",
    "no_suit": "{text} has no suit. Write a rank and a suit, as in QS or 10H.",
    "no_rank": "{text} names a suit but no card. For an empty suit, add a dash: ♦-.",
    "two_suits": "{text} could belong to the suit before it or the one after. "
    "Give each card its own suit, as in QS 4H.",
    "range": "{text} is ambiguous: a dash between ranks could be a range. List each card.",
    "pbn_suits": "{text} must have four suits parted by dots: spades.hearts.diamonds.clubs.",
    "twice": "The {card} is named twice.",
    "count": "Expected {expected} cards, but found {count}.",
}

RECORDS = {
    "no_format": "There is no format {name}. Formats: {known}.",
    "no_record": "There is no game here. A record has lines such as 'Deal 1' and 'North: AS KS'.",
    "version": "This record has version {version}; this fairhearts reads version {known}. "
    "A newer fairhearts may read it.",
    "unknown_line": "{text} is not a line of a record. To keep it as a comment, start it with #.",
    "unlabelled": "{text} needs a label: a trick's number, as in '3. 2C 5C AC 8C', "
    "or a hand's seat, as in 'North:'.",
    "header_late": "'{field}' must come before the first deal. "
    "To start another game, write 'Hearts record 1'.",
    "rules_early": "'Rules' must come below the line 'Hearts record 1'.",
    "repeated": "{field} is given twice.",
    "not_number": "{text} is not a whole number of up to nine digits.",
    "per_seat": "{field} needs one entry for each of the {players} seats, not {count}.",
    "bad_quotes": '{text} is badly quoted. Close the quotes, and write \\" for a quote inside.',
    "bad_rule": "{text} is not a rule. Write name=value, as in target=50.",
    "bad_tag": '{text} is not a tag. Write a name and a value, as in [Event "Club night"].',
    "tag_name": "{name} cannot name a tag. Use up to 40 letters, digits and underscores.",
    "tag_reserved": "{name} cannot name a tag: it is part of the record. Write '{line}: ...'.",
    "not_string": "{field} must be text, not {value}.",
    "no_seat": "{text} is not a seat or a player. Seats: {known}.",
    "deal_number": "Deal {expected} comes next, not deal {number}.",
    "direction": "Deal {number} has {actual} under these rules, not {stated}.",
    "not_direction": "{text} is not a pass. Write left, right, across or hold.",
    "no_direction": "No deal has {stated} under these rules.",
    "no_deal": "This needs a deal before it: write 'Deal 1' and the hands.",
    "game_over": "The game ended with deal {number}, so no deal can follow.",
    "deal_unfinished": "Deal {number} stops after {count} cards, so no deal can follow it.",
    "deal_finished": "Deal {number} is already complete. Start the next with a 'Deal' line.",
    "hand_twice": "{seat} already has a hand in deal {number}.",
    "hand_size": "{seat} has {count} cards, not {size}.",
    "hand_missing": "Deal {number} has no hand for {seat}.",
    "dealt_twice": "The {card} is dealt twice: to {first} and to {second}.",
    "no_pass": "Deal {number} has no pass under these rules.",
    "bad_pass": "Deal {number}: {seat} cannot make that pass. {reason}",
    "pass_missing": "Deal {number}: {seat} has not passed. "
    "For a game without passing, write 'Rules: passing=none'.",
    "trick_number": "Trick {expected} comes next, not trick {number}.",
    "trick_size": "Trick {trick} has {count} cards, not {players}.",
    "leader": "Deal {number}, trick {trick}: {actual} leads, not {stated}.",
    "illegal": "Deal {number}, trick {trick}: {seat} cannot play the {card}. {reason}",
    "unscored": "Deal {number} is not finished, so it has no {field} yet.",
    "mismatch": "{field} should be {actual}, not {stated}.",
    "comment_deal": "A comment is on deal {number}, which the record does not have.",
    "comment_card": "A comment is on the {card}, which has not been played.",
    "json_syntax": "This is not valid JSON: {reason} (column {column}).",
    "json_depth": "This JSON is nested more than {limit} deep.",
    "json_kind": "{field} must be {kind}, not {value}.",
    "json_unknown": "There is no field {name} here. Fields: {known}.",
    "json_missing": "The field '{name}' is missing.",
    "json_format": 'This JSON is not a Hearts record: it needs "format": "{name}".',
    "spiel_number": "{text} is not a card's number, from 0 to 51.",
    "spiel_pass": "A deal starts with its pass, from 0 to 3, not {text}.",
    "spiel_length": "A deal with {passing} has {expected} numbers, not {count}.",
}

POSITIONS = {
    "in_field": "{field}: {reason}",
    "pass_on_hold": "This deal has no pass, so no cards are passed or received.",
    "pass_size": "{field}: a pass is {size} cards, not {count}.",
    "pass_overlap": "The {card} cannot be both passed and received.",
    "pass_partly_held": "Give the hand either with all the passed cards (as dealt) "
    "or with none of them (after the pass).",
    "received_missing": "Give the cards that you received too.",
    "received_dealt": "The {card} was dealt to you, so you cannot have received it.",
    "received_absent": "You received the {card}, but it is neither in your hand nor played by you.",
    "hand_count": "Your hand has {count} cards, not {size}.",
    "hand_count_later": "Your hand has {count} cards. Give all {size}, "
    "or the {left} that you still hold.",
    "held_and_played": "The {card} is both in your hand and among the cards played.",
    "deal_played": "Every card has been played, so nothing is left to decide.",
    "no_lead": "You do not hold the 2♣, so give the cards played before your turn.",
    "not_yours": "Trick {trick}: the {card} falls at your turn, but is not in your hand.",
    "yours": "Trick {trick}: the {card} is yours, but falls at another player's turn.",
    "passed_elsewhere": "Trick {trick}: you passed the {card}, "
    "but it falls at the turn of a player who did not get it.",
    "own_illegal": "Trick {trick}: you cannot play the {card}. {reason}",
    "other_illegal": "Trick {trick}: the {card} cannot be played there, "
    "given the other cards that its player had. {reason}",
    "no_fit": "These tricks are impossible: the cards still out cannot be shared among the "
    "others without one of them having failed to follow suit or broken another rule.",
}

PROBLEMS = CARDS | RECORDS | POSITIONS
