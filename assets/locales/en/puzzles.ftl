mode-puzzles = Puzzles
mode-puzzles-about = Run three balls, escape a snooker, find the safety.
puzzles-run = Run
puzzles-run-about = { $balls ->
    [one] Pot one of the ringed balls, in any pocket.
   *[other] Pot { $balls } balls in a row, in any pockets. Hit a ringed ball first.
}
puzzles-escape = Escape
puzzles-escape-about = You are snookered. Hit a ringed ball first, and then reach a cushion or pot.
puzzles-safety = Safety
puzzles-safety-about = No pot is easy. Make a legal shot on a ringed ball, and leave the other player snookered.
puzzles-rating = Puzzle's rating
puzzles-level = Your level
puzzles-solved = Solved
puzzles-streak = Streak
puzzles-due = Due today
puzzles-from-your-rack = From your { $game }
puzzles-done = Solved!
puzzles-to-go = { $balls } to go.
puzzles-failed = { $cause } Try again.
puzzles-shown = That was one way. The cue is set to begin it: now you try.
puzzles-foul = A foul: { $foul }.
puzzles-nothing-potted = No ball of yours dropped.
puzzles-no-snooker = Legal, but it is no snooker.
puzzles-rack-lost = That would lose the rack.
puzzles-next = { $device ->
    [touch] Next puzzle
    [gamepad] Next puzzle
   *[other] Next puzzle (N)
}
puzzles-show-me = { $device ->
    [touch] Show me
    [gamepad] Show me
   *[other] Show me (M)
}
puzzles-again = Start again
puzzles-share = Copy this line
puzzles-copied = It is on the clipboard.
puzzles-copy-link = Share this puzzle
puzzles-unknown-link = That link is cut short, or its puzzle is from another version of Runout.
puzzles-line = Runout daily puzzle { $date } · { $theme } · solved { $tries ->
    [one] first try
   *[other] in { $tries } tries
} · streak { $days }
puzzles-theme = Game and theme
puzzles-any-game = Any game
puzzles-any = Any
puzzles-no-mistakes = None of your mistakes is due today, so here is a rated puzzle.
