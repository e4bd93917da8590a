units = Lengths
units-centimetres = Centimetres
units-inches = Inches
length-mm = { $figure } mm
length-cm = { $figure } cm
length-m = { $figure } m
length-in = { $figure } in
length-ft = { $figure } ft

real-table = At a real table
real-table-about = Drills to set up by the diamonds, a placement test, and your real scores.
real-tile-rating = Real-table rating { $rating }
real-week = This week
real-week-about = A plan for your real table and the minutes that you have, to print or take along.
real-take = Take to a real table
real-take-or-print = Take to a real table, or print
real-take-others = A puzzle, or any position on the practice table, has its own button: Take to a real table.
real-cannot-take = That cannot be set up on a real table. It needs a cue ball, and balls of one set.
real-tab-week = Week
real-tab-setup = Setup
real-scores = Scores
real-pool = Pool
real-carom = Three-cushion
real-position = Your position
real-test = Placement test
real-test-about = { $tries } shots in about half an hour: long pots, cuts, follow, draw and speed. It gives you a rating and finds your weakest skill.
real-test-part = Test { $part }/{ $parts }: { $name }
real-under-way = Under way
real-table-named = Table: { $name }

real-back = Back
real-pdf = PDF
real-made = Made
real-missed = Missed
real-short = Too short
real-long = Too long
real-restart = Restart
real-again = Again
real-done = Done
real-setting-out = Setting out…
real-level = Level { $level }/{ $levels }
real-step = Step { $level }/{ $levels }
real-made-of = You made { $made } of { $tries }.
real-scored = Score { $score } of { $perfect }
real-rated = Rating { $rating } ±{ $doubt }
real-rating-is = Real-table rating { $rating } ±{ $doubt }

real-cue-ball = cue ball
real-numbered = { $number } ball
real-more-balls = the other { $count }
real-zone = Zone
real-named-place = { $name }: { $place }
real-point = { $along } along, { $across } up
real-eighths = { $eighths ->
    [1] ⅛
    [2] ¼
    [3] ⅜
    [4] ½
    [5] ⅝
    [6] ¾
    [7] ⅞
   *[0] {""}
}
real-on-cushion = { $place }, on the cushion
real-on-spot = on its spot
real-in-hand = in hand
real-touching = { $count ->
    [one] touching the { $ball }, as drawn
   *[other] packed with the { $ball }, as drawn
}
real-circle = { $place }, radius { $diamonds } ({ $length })
real-diamond = Aim at diamond { $number } on the { $rail }
real-then = Then: { $goal }
real-own-goal = Choose your shot, and count it made when it does what you called.
real-puzzle-way = { $shots ->
    [one] The picture shows one way. Any other counts too.
   *[other] The picture shows one way to play the first shot. Any other counts too.
}
real-legend = Places are in diamonds from the picture's bottom left corner. One diamond is { $length }. Mark them with chalk or paper rings.
real-legend-stroke = Two tips from the centre is the miscue limit. Speed is how far the stroke would send a lone ball: a lag is 2 lengths.
real-legend-squares = Places are in squares from the picture's bottom left corner. One square is { $length }, a quarter of the way from corner to middle pocket.

real-minutes = { $minutes } min a week
real-week-dates = { $first } to { $last } · { $minutes } min planned
real-rounds = { $rounds ->
    [one] One round
   *[other] { $rounds } rounds
} of { $tries } tries · { $minutes } min
real-tries = { $tries } tries · { $minutes } min
real-item-done = ✓ Done
real-new-week = Start a new week today
real-new-week-about = A plan stays as it is for seven days, so that it matches your printed sheets. It is made again after the placement test.
real-why-first-test = Start here. It rates your real game, and the rest of the plan is then made again for your weakest skills.
real-why-test-taken = The rest of this plan comes from it.
real-why-test-again = Your last test is over six weeks old. See what has changed.
real-why-weakest = { $skill }: your weakest skill when this was planned, at { $own } against { $all } overall.
real-why-weak = { $skill }: weak when this was planned, at { $own } against { $all } overall.
real-why-keep-up = { $skill }: a strength when this was planned, at { $own }. This keeps it so.
real-why-screen = { $skill }: your weakest skill on the screen. See whether it is at the table too.
real-why-untried = { $skill }: not yet measured at your table.
real-why-mistake = This shot cost you in a rack on the screen, and is due again.
real-why-cloth = A ball rolls { $percent }% { $way ->
    [more] farther
   *[less] less far
} on your cloth than on a usual one. Learn its pace.
real-why-pockets = Your corner pockets are { $percent }% { $way ->
    [more] tighter
   *[less] wider
} than usual, which tells most on these shots.
real-why-cushions = Your cushions are { $percent }% { $way ->
    [more] livelier
   *[less] slower
} than usual. Learn their angles.
real-why-own-table = These routes are worked out for your own table's cloth and cushions. Learn them there.
real-why-run-out = It puts potting and position together, with one miss to lose, as in a match.

real-skill-cuts = Cuts
real-skill-cushions = Banks and kicks
real-no-rating = You have no real-table rating yet. Take the test, or play two rounds of drills.
real-rating-about = From real tables only. 500 is a good league player, and 100 points more wins two racks to one. Two times in three, you are within the ±.
real-pace = { $way ->
    [long] You overrun position
    [short] You come up short of position
   *[even] Your pace leans neither way so far
}: { $long } too long, { $short } too short.
real-coach-says = The coach on the practice table: { $tuning }
real-tuned = Tuned to your real game.
real-tuned-long-pots = Long pots count as harder.
real-tuned-cuts = Cuts count as harder.
real-tuned-position = Position gets more room for error.
real-tuned-cushions = Banks and kicks count as harder.
real-tuned-pace = { $way ->
    [long] You overrun, so speeds are set softer.
   *[short] You come up short, so speeds are set firmer.
}
real-provisional = Provisional until you note a match against a rated player. Repeated shots are easier than match shots, so it may well be high.
real-skills = From all your tries so far:
real-skills-even = From all your tries so far, no weakness is clear yet:
real-why-even = { $skill }: about level with the rest of your game, so it gets its share.
real-bank-diamond = Send the object ball at diamond { $number } on the { $rail }
real-system-numbers = The rule counts from the right end, so its 3 is the grid's 5. The stroke uses the grid's numbers.
real-boxes-sides = After { $tries } tries, play the mirror image, on the other side of the table.
real-other-side = Change sides: the layout is now mirrored.
real-next-part = A new part: set the balls afresh.
real-test-start = Warm up first. { $table }. If yours is another, choose it under Setup.
real-pace-how = The cue ball's centre must be in the zone. If only the pace was wrong, press Too short, or Too long if it ran past. That teaches the coach.
real-keys = Keys: M made, X missed, S too short, L too long, U undo.

real-matches = Matches
real-note-match = Note a match
real-match-result = { $way ->
    [won] Won
    [lost] Lost
   *[drawn] Drew
} { $won }–{ $lost }
real-racks-won = Racks won
real-racks-lost = Racks lost
real-opponent = Opponent
real-their-rating = Their rating
real-optional = Optional
real-unknown = Unknown
real-match-about = With their rating, a pool match counts toward yours. A guess will do: 300 is casual, 500 a good league player, 700 a professional. The scale is not FargoRate, but has the same steps, so their Fargo is a fair guess.

real-your-table = Your pool table
real-your-table-about = Layouts, strokes and your rating allow for it. To add your own, measure it with My table… on the practice table.
real-paper = Paper
real-a4 = A4
real-letter = Letter
real-coach = The coach on the practice table
real-coach-about = Whose game it advises for. Hints in matches always follow your play on the screen.
real-coach-real = My real game
real-coach-screen = My game on screen

real-printing = Making the PDF: { $done } of { $all } layouts…
real-sheet-how = Tick a box for each round that you finish. Two or three short visits teach more than one long one. In the pictures, the solid line is the cue ball's path, ending in a ring, a dashed one is another ball's, and the shaded zone is where it should stop. Afterwards, open each item under Learn, This week, and press Made or Missed for its tries, so that they count.
real-boxes-levels = Start at level { $start }. Go up a level after a make, and down after a miss. Write the level in each box and ring it if you made it. The ringed numbers add up to the score.
real-boxes-plain = Tick a box for a make, and cross it for a miss.
real-boxes-lesson = Play each step until you make it, and write how many tries that took.
real-boxes-pace = If only the pace was wrong, add S for too short or L for too long.

drill-long-pot = Long pots
drill-long-pot-task = Distance shows up any fault in the cue's line. Keep your head still, push straight through, and stay down until the ball drops.
drill-snooker-long-blue = Long blues
drill-snooker-long-blue-task = The snooker player's test of a straight cue. Pot the blue in the corner, at a smooth pace, and keep still on the shot.
drill-snooker-blacks = Blacks off the spot
drill-snooker-blacks-task = Breaks are built on this pot. Learn it from each angle, from nearly straight to thin.
drill-snooker-colours = Clear the colours
drill-snooker-colours-task = Take the colours from their spots, in order. Leave an angle on each that takes you to the next. Each clearance adds a colour.
drill-snooker-line-up = The line-up
drill-snooker-line-up-task = Reds in a line, with the pink and black on their spots. Play red and colour, put the colour back, and keep the cue ball close.
drill-carom-big-ball = The big ball
drill-carom-big-ball-task = A ball near a corner is a big target: the cue ball can reach it straight or off either cushion. Each level takes it farther out.
drill-carom-cushions-first = Cushions first
drill-carom-cushions-first-task = When the two balls lie together, go round three cushions before either. Count the diamonds, and keep the same spin and speed each time.
