extends: serie-a
deductions: {Juventus: 10}
