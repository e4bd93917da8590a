home-continue = Continue
home-play = Play
home-learn = Learn
home-career = Career
home-progress = Progress
home-past-racks = Past racks
home-under-way = Under way: { $own } – { $rival }
home-daily-rack = Daily rack
home-daily-rack-about = Today's Classic rack, the same for everyone.
home-daily-best = Today: { $shots } shots
home-quick-match = Quick match
home-lessons = Lessons
home-lessons-about = Fifteen short lessons: watch, and then try.
home-daily-puzzle = Daily puzzle
home-daily-puzzle-about = One a day, the same for everyone. Keep your streak.
home-streak = Streak: { $days }
home-daily-solved = Solved today · Streak: { $days }
home-puzzles-solved = Level { $level } · { $count } solved
home-weakest = Your weakest skill
home-weakest-about = The drill for what your rated racks say you do worst.
home-weakest-unknown = Too few racks to tell yet: start with the stop shot
home-mistakes = Your mistakes
home-mistakes-about = The shots that cost you racks come back, until you make them.
home-mistakes-due = { $count ->
    [0] None due today
   *[other] { $count } due today
}

progress-casual = Casual play
progress-real = Real play
progress-about = { $real ->
    [1] Racks with no more aid than the ghost ball, and the stroke by hand or a real stroke of { $rating } or less.
   *[other] Racks with direction lines or an exact stroke.
}
progress-doubt = Give or take
progress-racks = Racks
progress-won = Won
progress-none = Play 8-ball, 9-ball, 10-ball or heyball against the computer, and your rating will be plotted here. A rack that you win with a hint is not counted.
progress-scale = 300 is casual, 500 a good league player and 800 world class. 100 points is two racks to one. It is Runout's own rating, not an official one.
progress-by-distance = Pots by distance
progress-by-cut = Pots by cut
progress-range = { $group ->
    [0] Up to { $low }
    [1] { $low } to { $high }
   *[other] Over { $high }
}
progress-the-rest = The rest of your game
progress-long-pots = Long pots
progress-thin-cuts = Thin cuts
progress-position = Position
progress-safeties = Safeties
progress-breaks = Breaks
progress-run-outs = Run-outs
progress-practise = Weakest: { $skill }. Open its drill
progress-first-drill = Start with the stop shot
progress-too-few = After a few racks, your weakest skill is named here.
rating-hinted = A rack that is won with a hint leaves your rating as it was.

past-none = Every rack that you finish, in a match or in Classic, is listed here.
past-cleared = Cleared in { $shots } shots
past-result = { $won ->
    [1] Beat
   *[other] Lost to
} { $rival }
past-replay = Replay
past-export = Export
past-newer = ← Newer
past-older = Older →
past-no-shots = That rack has no shots to show.
past-exported = Its shots are in { $path }
past-not-exported = It was not exported: { $cause }
past-back = Past racks

players-title = Who is playing
players-unnamed = Player
players-name = Name
players-about = Up to { $most } people can each keep their own rating, career, puzzles, records and games in progress.
players-rename = Call me this
players-add = Add as a new player
players-remove = Remove?
players-taken = Someone here already has that name.
players-no-glyph = The game's fonts cannot show the character { $code }.
players-space = Space
players-erase = ← Erase

skill-question = How well do you play pool?
skill-question-why = Your coach, opponents and puzzles start from here. After a few racks, your results take over.
skill-new = I am new to it
skill-new-about = Potting a ball is an event.
skill-casual = I play now and then
skill-casual-about = I make the easy ones, sometimes two in a row.
skill-regular = I play most weeks
skill-regular-about = I think about the next ball, and run three or four.
skill-league = I am a good league player
skill-league-about = I play safeties, and sometimes clear the table.
skill-tournament = I play in tournaments
skill-tournament-about = With an open table, I expect to run out.

home-family-arcade = Arcade
home-family-pool = Pool
home-family-snooker = Snooker
home-today = Today: { $game }
home-next-lesson = Next lesson
home-next-round = Next round
home-career-about = Play for a title
home-your-level = At your level
home-any-position = Any position
