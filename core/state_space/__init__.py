"""Team strengths that move: a state-space model, estimated by an extended Kalman filter.

    log rate = level + style1 + style2 +/- (home / 2 + strength1 + form1 - strength2 - form2)

Form fades, and every other term is a random walk in weeks.
See Koopman and Lit (2015) for the model, and Wunderlich and Memmert
(2018) for learning from the odds of past matches. docs/ratings.md describes this one.
"""
