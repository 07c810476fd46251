"""Plays one competition at a time, straight from the format's mapping. It shares no code with the engine."""

import random
from collections import Counter
from functools import cache
from itertools import combinations, permutations
from math import ceil
from string import ascii_uppercase
from types import SimpleNamespace

from tests.tournaments import slow_draws
from tests.tournaments.slow_matches import NotWhatHappenedError, SlowMatches
from tests.tournaments.slow_ranking import SlowTable
from tests.tournaments.slow_slots import BYE, Played, Slots, in_stages, listed

legal_draws = cache(slow_draws.legal_draws)


class SlowSimulator:
    """`played` is part of an earlier run's `rows`. Runs that do not lead to it are thrown away."""

    def __init__(self, document, teams, model, played=(), seed=0, extra_time_rate=1 / 3, penalties=0.5):
        self.document, self.teams, self.played = document, list(teams), list(played)
        self.stages, self.outcomes = in_stages(document)
        self.random = random.Random(seed)
        self.pitch = SlowMatches(document, model, self.random, extra_time_rate, penalties)
        self.slots, self.events = Slots(self.teams), set()

    @property
    def rows(self):
        return self.pitch.rows

    def chances(self, runs):
        counts = Counter()
        for _ in range(runs):
            counts.update(self.run())
        return {event: count / runs for event, count in counts.items()}

    def run(self):
        """Events: (team, outcome), (team, position), (team, round, opponent), (team, "with", other)."""
        while True:
            self.pitch.rows, self.pitch.unused = [], list(self.played)
            self.slots, self.events = Slots(self.teams), set()
            try:
                for rules in self.stages:
                    self.slots.stages[rules["name"]] = getattr(self, rules["kind"])(rules)
                    if any(row.stage == rules["name"] for row in self.pitch.unused):
                        raise NotWhatHappenedError
            except NotWhatHappenedError:
                continue
            return self.events | self.final_events()

    def final_events(self):
        events = {(team, name) for name, labels in self.outcomes.items() for team in self.slots.many(labels)}
        for first in self.tables()[:1]:
            for teams in first.groups.values() if len(first.groups) > 1 else [self.slots.places]:
                events |= {(team, position) for position, team in enumerate(teams, 1)}
        for table in sorted(self.tables(), key=lambda table: "groups" in table.rules)[:1]:
            events |= {(a, "with", b) for teams in table.groups.values() for a, b in permutations(teams, 2)}
        return {event for event in events if event[0] is not BYE}

    def tables(self):
        return [stage for stage in self.slots.stages.values() if stage.rules["kind"] == "table"]

    def ranked(self, teams, matches, rules, **more):
        points = SimpleNamespace(**{"win": 3, "draw": 1, "loss": 0} | rules.get("points", {}))
        stage = SimpleNamespace(points=points, reapply=rules.get("reapply", "none"))
        more.setdefault("ranking", self.document.get("ranking", []))
        return SlowTable(teams, matches, stage, {team: self.random.random() for team in teams}, **more)

    # Tables

    def table(self, rules):
        if "groups" in rules:
            groups = {str(name): self.slots.many(labels) for name, labels in rules["groups"].items()}
        else:
            groups = self.slots.stages[rules["from"]].groups
        played = Played(rules, {})
        for name, teams in groups.items():
            matches = [self.group_match(rules, a, b) for a, b in self.fixtures(rules, teams)]
            brought, facts = self.carried(rules, name, teams)
            table = self.ranked(teams, matches, rules, brought=brought, facts=facts)
            played.groups[name] = table.order(rules.get("tie_breakers", ["goal_difference", "goals"]))
            played.records |= table.records
            played.brought |= brought
            played.matches += matches
        if not self.tables() and len(groups) == 1:
            self.slots.places = played.teams
        elif "carry" in rules:
            for teams in played.groups.values():
                self.reorder_places(teams)
        return played

    def reorder_places(self, teams):
        """These teams share out the places that they hold, in this order."""
        waiting = iter(teams)
        self.slots.places = [next(waiting) if team in teams else team for team in self.slots.places]

    def fixtures(self, rules, teams):
        if "fixtures" in rules:
            return [pair for pair in map(self.slots.many, rules["fixtures"]) if pair[0] in teams]
        last = list(zip(teams, teams[::-1], strict=True))[: len(teams) // 2]
        cycle = [pair for pair in combinations(teams, 2) if pair not in last] + last
        return [pair[:: (-1) ** meeting] for meeting in range(rules.get("meetings", 1)) for pair in cycle]

    def group_match(self, rules, a, b):
        at_home = rules.get("home_and_away", "fixtures" in rules or rules.get("meetings", 1) > 1)
        venue = next((venue for *pair, venue in rules.get("venues", []) if set(pair) == {a, b}), None)
        return self.pitch.match(rules["name"], a, b, at_home, venue)[1:5]

    def carried(self, rules, group, teams):
        carry = rules.get("carry", "none")
        carry = carry.get(group, "none") if isinstance(carry, dict) else carry
        brought, facts = {}, {"unrounded_points": {}, "earlier_position": {}}
        for team in teams:
            brought[team], rounded, position = {"points": 0}, False, 0
            for earlier in [table for table in self.tables() if team in table.records][-1:]:
                record, position = earlier.records[team], earlier.position(team)
                if carry == "all":
                    brought[team] = {name: value for name, value in record.items() if name != "opponents"}
                elif carry == "points":
                    brought[team] = {"points": record["points"]}
                elif carry == "half":
                    brought[team], rounded = {"points": ceil(record["points"] / 2)}, record["points"] % 2
            brought[team]["points"] -= self.deducted(rules, team)
            facts["unrounded_points"][team], facts["earlier_position"][team] = -rounded, -position
        return brought, facts

    def deducted(self, rules, team):
        deductions = self.document.get("deductions", [])
        if isinstance(deductions, dict):
            deductions = [{"team": name, "points": points} for name, points in deductions.items()]
        first = next(stage["name"] for stage in self.stages if stage["kind"] == "table")
        return sum(
            d["points"] for d in deductions if (d["team"], d.get("stage", first)) == (team, rules["name"])
        )

    # Comparisons

    def comparison(self, rules):
        labels, slots = listed(rules["teams"]), self.slots
        entrants = slots.many(labels)
        teams = [
            team
            for team in dict.fromkeys(entrants)
            if team not in [BYE, *slots.many(rules.get("except", []))]
        ]
        if "only" in rules:
            teams = [team for team in teams if team in slots.many(rules["only"])]
        when = rules.get("when")
        if when and sum(team is not BYE for team in slots.many(when["filled"])) != when["count"]:
            teams = []
        sources = {self.table_of(label) for label in labels}
        source = sources.pop() if len(sources) == 1 else None
        by = listed(rules.get("by", ["points", "goal_difference", "goals"] if source else "listed"))
        name = rules.get("record", source)
        table = slots.stages[name] if name else [Played({}, {}), *self.tables()][-1]
        matches = table.matches
        if "against_top" in rules:
            # A dropped team keeps its own matches against the first so many.
            top = [team for group in table.groups.values() for team in group[: rules["against_top"]]]
            own = {t: [m for m in matches if t in m[:2] and m[m[0] == t] in top] for t in teams}
        facts = {"listed": {team: -entrants.index(team) for team in teams}}
        if "position" in by:
            facts["position"] = {team: -table.position(team) for team in teams}
        ranking = rules.get("ranking", self.document.get("ranking", []))
        ranked = self.ranked(teams, matches, table.rules, brought=table.brought, facts=facts, ranking=ranking)
        if "against_top" in rules:
            for team in teams:
                ranked.records |= self.ranked([team], own[team], table.rules, brought=table.brought).records
        order = ranked.separate(teams, [*by, "lots"])
        return Played(rules, {"": order + [BYE] * (len(entrants) - len(order))})

    def table_of(self, label):
        first = str(label).split()[0]
        if first[0].isdigit():
            return self.tables()[-1].rules["name"]
        return first if first in [table.rules["name"] for table in self.tables()] else None

    def allotted(self, comparison, opponent):
        """The best third that the comparison's table gives to the slot `opponent`."""
        rules, groups = comparison.rules, self.tables()[-1]
        through = {groups.group_of(team): team for team in comparison.teams[: rules["advance"]]}
        rows = (row.split() if " " in row else list(row) for row in rules["table"])
        return through[
            next(row for row in rows if set(row) == set(through))[rules["opponents"].index(opponent)]
        ]

    # Rounds

    def round(self, rules):
        pairs = self.pairs(rules)
        venues = listed(rules.get("venues"))
        played = Played(rules, {})
        for number, (pair, venue) in enumerate(
            zip(pairs, venues * (len(pairs) // len(venues)), strict=True), 1
        ):
            a, b = self.random.sample(pair, 2) if rules.get("order") == "drawn" else pair
            if BYE in pair:
                played.groups[number] = (b, a) if a is BYE else (a, b)
            elif rules.get("only_if_level") and not self.are_level(a, b):
                played.groups[number] = sorted(pair, key=self.slots.places.index)
            else:
                self.events |= {(a, rules["name"], b), (b, rules["name"], a)}
                played.groups[number] = self.pitch.tie(rules, a, b, venue)
            if rules.get("only_if_level"):
                self.reorder_places(played.groups[number])
        return played

    def are_level(self, a, b):
        records = next(table.records for table in reversed(self.tables()) if a in table.records)
        return records[a]["points"] == records[b]["points"]

    def pairs(self, rules):
        if "ties" not in rules and "from" in rules:
            return list(self.slots.stages[rules["from"]].groups.values())
        if "ties" not in rules:
            winners = [winner for winner, _ in self.slots.latest("round").groups.values()]
            ties = [[f"winner {number}", f"winner {number + 1}"] for number in range(1, len(winners), 2)]
        moved = {}
        for bowl in rules.get("draw", []):
            moved |= dict(zip(bowl, self.random.sample(bowl, len(bowl)), strict=True))

        def team_in(label, opponent):
            stage = self.slots.stages.get(label)
            return self.allotted(stage, opponent) if stage else self.slots.one(moved.get(label, label))

        return [[team_in(a, b), team_in(b, a)] for a, b in rules.get("ties") or ties]

    # Draws

    def draw(self, rules):
        whole = [self.slots.many(pot) for pot in rules["pots"]]
        size = rules.get("into", max(map(len, whole)))
        whole = [self.random.sample(pot, len(pot)) if len(pot) > size else pot for pot in whole]
        pots = [pot[first : first + size] for pot in whole for first in range(0, len(pot), size)]
        names, teams = ascii_uppercase[:size], [team for pot in pots for team in pot]
        seats = tuple(tuple(range(size - len(pot), size)) for pot in pots)
        sets, least, most = self.limits(rules, names)
        balls = tuple(
            (
                number,
                tuple(at for at, members in enumerate(sets) if team is not BYE and team in members),
                self.open_groups(rules, team, names),
            )
            for number, pot in enumerate(pots)
            for team in pot
        )
        legal = legal_draws(balls, seats, least, most) or legal_draws(balls, seats, (), ())
        if rules.get("method") == "uniform":
            chosen = self.random.choice(legal)
        else:
            order = sorted(range(len(balls)), key=lambda ball: (balls[ball][0], self.random.random()))
            chosen = slow_draws.ceremony(legal, order)
        return Played(
            rules,
            {name: [t for t, at in zip(teams, chosen, strict=True) if names[at] == name] for name in names},
        )

    def limits(self, rules, names):
        sets, least, most = [], [], []
        limited = [
            (labels, rules.get("limits", {}).get(name, 1))
            for name, labels in rules.get("confederations", {}).items()
        ]
        for labels, limit in limited + [(labels, 1) for labels in rules.get("apart", [])]:
            limit = limit if isinstance(limit, dict) else {"max": limit}
            holds = [name in limit.get("groups", names) for name in names]
            sets.append(self.slots.many(labels))
            least.append(tuple(limit.get("min", 0) if here else 0 for here in holds))
            most.append(tuple(limit.get("max", 99) if here else 99 for here in holds))
        return sets, tuple(least), tuple(most)

    def open_groups(self, rules, team, names):
        groups = set(names)
        for label, allowed in [*rules.get("fixed", {}).items(), *rules.get("allowed", {}).items()]:
            if team is not BYE and team in self.slots.many(label):
                groups &= set(listed(allowed))
        return tuple(sorted(map(names.index, groups)))
