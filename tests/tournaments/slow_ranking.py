"""The tie-breakers as regulations word them: one table at a time, with no arrays."""

from itertools import groupby, takewhile

H2H = "head_to_head_"


def record(team, matches, points):
    """`matches` are (home, away, home goals, away goals), in the order of play."""
    own = [(b, x, y, False) for a, b, x, y in matches if a == team]
    own += [(a, y, x, True) for a, b, x, y in matches if b == team]
    return {
        "points": sum(points.win if x > y else points.draw if x == y else points.loss for _, x, y, _ in own),
        "goal_difference": sum(x - y for _, x, y, _ in own),
        "goals": sum(x for _, x, _, _ in own),
        "fewest_conceded": -sum(y for _, _, y, _ in own),
        "wins": sum(x > y for _, x, y, _ in own),
        "away_goals": sum(x for _, x, _, away in own if away),
        "away_wins": sum(x > y for _, x, y, away in own if away),
        "opponents": [opponent for opponent, *_ in own],
    }


class SlowTable:
    """`brought` adds to a team's record, and `facts` holds further tie-breakers as {name: {team: value}}."""

    def __init__(self, teams, matches, stage, lots, cards=None, ranking=(), brought=None, facts=None):
        self.teams, self.matches, self.stage, self.lots = teams, matches, stage, lots
        self.cards, self.ranking, self.facts = cards or {}, list(ranking), facts or {}
        self.records = {team: record(team, matches, stage.points) for team in teams}
        for team in teams:
            for name, value in (brought or {}).get(team, {}).items():
                self.records[team][name] += value

    def order(self, tie_breakers):
        return self.separate(self.teams, ["points", *tie_breakers, "lots"])

    def separate(self, level, rules):
        if len(level) <= 1:
            return list(level)
        if rules[0].startswith(H2H):
            block = list(takewhile(lambda rule: rule.startswith(H2H), rules))
            parts, rest = self.mini_table(level, block, self.stage.reapply), rules[len(block) :]
        else:
            values = {team: self.value(rules[0], team) for team in level}
            parts, rest = split(level, self.lots if None in values.values() else values), rules[1:]
        return [team for part in parts for team in self.separate(part, rest)]

    def mini_table(self, level, block, reapply):
        among = [match for match in self.matches if match[0] in level and match[1] in level]
        records = {team: record(team, among, self.stage.points) for team in level}
        parts = split(
            level, {team: [records[team][rule.removeprefix(H2H)] for rule in block] for team in level}
        )
        final = []
        for part in parts:
            again = len(parts) > 1 and (reapply == "any" or (reapply == "pair" and len(part) == 2))
            final += self.mini_table(part, block, reapply) if again else [part]
        return final

    def value(self, rule, team):
        """None is unknown."""
        if rule in self.facts:
            return self.facts[rule][team]
        if rule.startswith("opponents_"):
            return sum(self.records[other][rule[10:]] for other in self.records[team]["opponents"])
        if rule == "cards":
            return -self.cards[team] if team in self.cards else None
        if rule == "ranking":
            return -self.ranking.index(team) if team in self.ranking else None
        if rule == "shootout":
            return None if self.has_shootout(team) else 0
        return None if rule == "lots" else self.records[team][rule]

    def has_shootout(self, team):
        last = {side: match for match in self.matches for side in match[:2]}
        a, b, x, y = last[team]
        same = all(
            self.records[a][key] == self.records[b][key] for key in ("points", "goals", "fewest_conceded")
        )
        on_those_points = [t for t in self.teams if self.records[t]["points"] == self.records[a]["points"]]
        return last[a] is last[b] and x == y and same and len(on_those_points) == 2


def split(teams, values):
    return [list(part) for _, part in groupby(sorted(teams, key=values.get, reverse=True), values.get)]
