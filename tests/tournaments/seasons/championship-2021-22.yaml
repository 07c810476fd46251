extends: championship
deductions: {Derby County: 21, Reading: 6}
