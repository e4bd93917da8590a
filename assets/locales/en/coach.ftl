coach-break = Break
coach-carom = Play for the point
coach-escape = Escape, at the { $ball }
coach-safety-on = Safety, off the { $ball }
coach-chance-score = To score
coach-chance-pot = To pot
coach-chance-both = Pot and position
coach-chance-legal = No foul
coach-plain-ball = marked ball
coach-list = { $earlier }, { $next }
coach-and = { $earlier } and the { $next }
coach-rail = { $place } rail
coach-stop = Stop shot
coach-stun = Stun
coach-follow = Follow
coach-draw = Draw
coach-roll = Natural roll
coach-bank = Bank
coach-combination = Combination, from the { $ball }
coach-kick = Kick
coach-jump = Jump
coach-kind = { $rails ->
    [0] { $kind }
    [one] { $kind }, one cushion
   *[other] { $kind }, { $rails } cushions
}
coach-cut = { $eighths ->
    [8] Full ball
   *[other] Cut { $degrees }° { $way }, { $eighths ->
        [0] very thin
        [2] 1/4 ball
        [4] 1/2 ball
        [6] 3/4 ball
       *[other] { $eighths }/8 ball
    }
}
coach-diamond = At diamond { $number } of the { $rail }, from its left as you face it
coach-kick-cushions = { $count } cushions before the hit
coach-tips = { $tips } { $tips ->
    [one] tip
   *[other] tips
} of { $way }
coach-centre = centre ball
coach-lengths = speed { $lengths } { $lengths ->
    [one] length
   *[other] lengths
}
coach-raised = cue raised { $degrees }°
coach-wins = This one wins if it goes in.
coach-may-win = It also wins at once { $chance } of the time.
coach-next = Play for the { $ball } in the { $pocket }.
coach-next-hard = Play for the { $ball } in the { $pocket }, though that will be only { $chance }.
coach-next-moved = The { $ball } should be next, but it moves, so look again when the balls stop.
coach-next-combination = It sets up a combination: { $call }.
coach-nothing-next = No good pot follows, so expect to play safe next.
coach-edge-line = Stay on that side of the dashed line: its angle leads to the { $ball }.
coach-edge-long = Better too long than too short.
coach-edge-short = Better too short than too long.
coach-problem = { $what }: { $remedy }.
coach-cover = Hide behind the { $ball }: a snooker { $chance } of the time.
coach-leave-distance = The idea is distance: the cue ball ends far from their ball.
coach-leave-no-pocket = The idea is to leave them no ball with an open pocket.
coach-leave-no-angle = The idea is to leave them no angle to a pocket.
coach-leaves = It leaves them { $leaves }.
coach-free-call = Call a pot, in case: { $call }.
coach-may-lose = Take care: it loses the rack outright { $chance } of the time.
coach-scratch = Take care: the cue ball drops { $chance } of the time.
coach-break-off = Break off
coach-kick-safety = Safety, cushion first at the { $ball }
coach-carom-off = { $kind }, off the { $ball }
coach-chance-safe = Safe
coach-chance-win = To win
coach-whole-plan = The whole plan
coach-the-stroke = The stroke
coach-stop-here = Stop here
coach-turn = { $turn ->
    [2] Next
    [3] 3rd
   *[other] { $turn }th
}
coach-column-win = Win
coach-column-make = Make
coach-easiest-pot = easiest pot
coach-solids = solids
coach-stripes = stripes
coach-run-through = Run-through
coach-screw = Screw
coach-drag = Drag shot
coach-double = Double
coach-plant = Plant, from the { $ball }
coach-off-another = In off another ball
coach-cue-ball-carom = Carom, off the { $ball }
coach-no-pot-left = no direct pot
coach-pot-left = a pot of about { $chance }
coach-wears-off = { $spin } (the backspin wears off on the way)
coach-place = Put the cue ball at x = { $x }, y = { $y }.
coach-order = Order: { $balls }.
coach-order-if-opened = Order, once the { $ball } is open: { $balls }.
coach-key-ball = The { $ball } is your key ball for the { $last }.
coach-break-ball = Save the { $last } as your break ball, with the { $ball } as key ball.
coach-kiss = The cue ball runs into the { $balls }.
coach-cannon = The white cannons into the { $balls }.
coach-also-moves = It also moves the { $balls }.
coach-also-pots = It may also pot the { $balls }.
coach-tied-up = The { $ball } is tied up with the { $blocker }
coach-crowded = The { $blocker } leaves no room to get on the { $ball } for the { $pocket }
coach-blocked = The { $blocker } blocks the { $ball } from the { $pocket }
coach-combine = play the combination on the { $ball }
coach-knock-in = knock the { $ball } in as a safety, to clear the pocket
coach-open-off = break it out when you play the { $ball }
coach-open-early = break it out when you play the { $ball }, while you have other balls left
coach-other-pocket = play the { $ball } in the { $pocket }
coach-safety-on-it = expect to play safe when you get there
coach-open-with-safety = no pot leads to it, so open it with a safety before your other balls are gone
coach-in-off = Take care: the white goes in-off { $chance } of the time.

why-likeliest = This is the surest direct pot.
why-likeliest-with-position = The surest direct pot, and on average it leaves you { $chance } on the next.
why-another-start = Another way into the run, if you like this pot better.
why-group-problems = Take { $group }: they have fewer problems than { $other }, where the { $ball } is trouble.
why-group-fewer = Take { $group }: only { $own } are left, against { $others }.
why-group-better = Take { $group }: they lie easier than { $other }.
why-group-even = This takes { $group }. The groups lie about even, so a good first shot decides.
why-group-opener = This takes { $group }. The { $other } lie a little better, but a good first shot counts too.
why-frees = Run into the { $ball } to free it, which works { $chance } of the time.
why-moves-blocker = Knock the { $moves } away to free the { $ball }, which works { $chance } of the time.
why-safety-frees = The chance of freeing the { $ball } is { $chance }.
why-opens-pack = It sends the cue ball into the cluster, to open balls for the run.
why-splits-reds = It sends the white into the pack, to split the reds.
why-insurance = The { $ball } is your insurance ball.
why-clears-pocket = It clears the way for the { $ball }.
why-two-way = A two-way shot: a miss leaves them { $leaves }.
why-shot-to-nothing = A shot to nothing: a miss leaves them { $leaves }.
why-better-than-safety = It is a hard pot, but the coach finds no safety that does better.
why-saves-key-ball = It saves the { $ball } to be your key ball.
why-position = It gets better position: on average the next pot is { $own }, against { $theirs } after the { $ball }.
why-more-points = It scores more than the { $ball }.
why-hard-ball = Take this awkward ball while you are on it: the { $ball } will keep.
why-safer-miss = A miss here leaves less than a miss on the { $ball }.
why-easier-rack = It leaves an easier table than the { $ball } does.
why-other-way = The same ball, with another route for the cue ball.
why-other-pocket = This ball has a surer pocket, but it goes here too.
why-worth-the-risk = It is a hard shot, but that is worth the risk.
why-better-angle = Playing it this way sets up the rest of the rack better than the surest way does.
why-surest-way = This way has the most margin for error.
why-third-foul = They are on two fouls, so a snooker can win on the third.
why-pot-on-two-fouls = They are on two fouls: if the run breaks down, a snooker can force the third.
why-on-two-fouls = You are on two fouls, and a third loses the rack.
why-needs-snookers = You need snookers: what is left on the table is not enough.
why-snookered = You are snookered, so first make a legal hit.
why-no-legal-hit = The coach finds no legal hit, so this is the foul that gives least away.
why-no-pot = There is no direct pot worth trying.
why-no-direct-pot = No direct pot is on, and this keeps the table.
why-too-risky = A direct pot of the { $ball } goes in only { $chance } of the time, so play safe.
why-no-run-out = You can pot the { $ball }, but not run out while the { $stuck } is shut in.
why-nothing-after = You can pot the { $ball }, but it leads to no good next shot.
why-safety-stronger = You can pot the { $ball }, but the run is long, and this safety should bring you back to an easier table.
why-no-good-safety = There is no real safety here: this is only the one that gives least away.
why-cautious = The cautious choice: give up the table, and leave as little as you can.
why-push-out = Push out to where the ball can be seen but is hard to pot, so that taking the shot and handing it back are about even.
why-your-shot = Your shot is then: { $shot } ({ $of }: { $chance }).
why-their-shot = Their best shot is then: { $shot } ({ $of }: { $chance }).
why-square-break = Hit the head ball full, to spread the rack and hold the cue ball in the middle.
why-cut-break = Cut the head ball a little, to send a ball toward a pocket and keep the cue ball clear.
why-break-off = Clip the end red thinly with { $way }-hand side, and bring the white back to baulk.
why-opening-break = Clip the corner ball with { $way } spin, and bring the cue ball back to the head rail.

carom-natural = Natural
carom-natural-about = Long rail, short rail, long rail: the table's natural angle carries the ball to the point.
carom-lengthwise = End to end
carom-lengthwise-about = Short rail, long rail, short rail: the ball goes the length of the table.
carom-double-the-rail = Double the rail
carom-double-the-rail-about = Into the corner, and back to the first rail.
carom-cross-table = Cross table
carom-cross-table-about = The ball goes to and fro between opposite rails, so the hit has to be exact.
carom-twice-round = Twice round
carom-twice-round-about = Five cushions or more round the table, so it needs pace.
carom-ticky = Ticky
carom-ticky-about = Rail, ball and the same rail give two cushions at once.
carom-rail-first = Rail first
carom-rail-first-about = A cushion before the first ball gives an angle that a direct hit cannot.
carom-bank = Bank
carom-bank-about = All three cushions come first, and the two balls make one large target.
carom-other = Off the cushions
carom-other-about = Spin turns the ball off its natural path, so mind the tip.
carom-no-way = The coach found no way to score, so this only makes a fair hit.
carom-cushion = { $rail } at { $number }
carom-cushions = Diamonds, from each rail's left as you face it: { $cushions }.

miss-miscue = A miscue: the tip was too far from the centre to grip.
miss-cue-ball-blocked = The { $ball } was in the cue ball's way.
miss-blocked = The { $ball } was in the way to the pocket.
miss-too-soft = Short: the line was right, but it needed more speed.
miss-too-hard = Too hard: the pocket takes that line at a softer speed.
miss-thick = Too thick by { $degrees }°: aim { $length } further from the ball's centre.
miss-thin = Too thin by { $degrees }°: aim { $length } nearer the ball's centre.
miss-aside = The cue ball came { $length } too far to the { $way }.
miss-bank = The bank came { $way }: it met the cushion { $length } too { $way ->
    [long] late
   *[short] early
}.
miss-kick = The kick came { $way }: it met the cushion { $length } too { $way ->
    [long] late
   *[short] early
}.
miss-throw = The hit was on line, but friction threw the ball { $degrees }° off it.
miss-swerve = The side spin swerved the cue ball { $length } off your line.
miss-squirt = The side spin squirted the cue ball { $length } off the cue's line.
miss-added-error = Your aim and speed were right: the miss came from the error that the game adds to a real stroke.

remark-potted = Potted the { $balls }.
remark-break-and-run = A break and run!
remark-run-out = A run-out, in { $shots } shots!
remark-fluke = A fluke!
remark-snooker = A fine safety, hidden behind the { $ball }.
remark-safety = A good safety: there is no easy pot.

hint = Hint, for skill { $rating }
hint-ask = { $device ->
    [touch] Hint
    [gamepad] Hint
   *[other] Hint (G)
}
hint-cost = { $stake ->
    [goals] With a hint, a win in this rack adds nothing to your rating and no goal counts. A loss still costs points.
   *[rating] With a hint, a win in this rack adds nothing to your rating. A loss still costs points.
}
hint-anyway = { $device ->
    [touch] Show the hint
    [gamepad] Show the hint
   *[other] Show the hint (G)
}
hint-decline = Play without it
hint-thinking = The coach is looking…
hint-set-up = { $device ->
    [touch] Set up the stroke
    [gamepad] Set up the stroke
   *[other] Set up the stroke (G)
}
hint-is-set = ✓ Ready to shoot
hint-close = Close
hint-overruled = You are aiming at another shot, and your call is: { $call }.
hint-refining = Looking deeper…
hint-take-pick = { $device ->
    [touch] Choose this
    [gamepad] Choose this
   *[other] Choose this (G)
}

ask-coach = { $device ->
    [touch] Ask the coach
    [gamepad] Ask the coach
   *[other] Ask the coach (G)
}
ask-best = Best shot
ask-how = How do I play this?
ask-ball = Ball
ask-pocket = Pocket
ask-leave = Then
ask-anywhere = stop anywhere
ask-zone = stop in the zone
ask-on = get on the { $ball }
ask-prompt = { $device ->
    [touch] Tap a ball, a pocket, or the cloth for a zone.
    [mouse] Click a ball, a pocket, or the cloth for a zone. Right-click the next ball.
    [gamepad] Select goes to the choices. The stick moves the zone.
   *[keyboard] Tab goes to the choices. The arrows move the zone.
}
ask-no-way = The coach found no way to do that.
ask-cannot = The coach needs a ball to pot, or three for a carom, and at most 22 of the table's own size.

review = Review
review-coach = Coach
review-choice = { $author }: { $shot }
review-beforehand = As it looked before the shot:
review-chances = Your chance of the { $unit }
review-practise = On the practice table
review-grade-good = Good shot
review-grade-fair = It came off
review-grade-missed = A miss
review-grade-lucky = Lucky
review-grade-unlucky = Unlucky
review-grade-sold-out = It left a pot
review-grade-stroke = A poor stroke
review-grade-choice = A better shot was on
review-grade-foul = Foul
review-grade-lost = The losing shot
review-wrong-ball = the wrong ball
review-studying = Studying shot { $number } of { $count }…
review-summary = { $good } of { $count } good
review-sound = A sound choice, well played.
review-first-hint = You played the coach's first idea. Looking deeper, it found one that is { $points } points better.
review-poor-choice = The choice cost { $points } points.
review-poor-execution = The stroke cost { $points } points.
review-bad-luck = Bad luck cost { $points } points.
review-good-luck = Luck was with you.
review-right-idea = The right idea, but it missed.
review-retry = Retry
review-retry-title = Try it again
review-retry-about = Play the shot as often as you like. The rack's result stands.
review-retry-then = In the rack
review-retry-now = This try
review-retry-back = Back to the review
review-done = Done
review-previous = ← Previous
review-next = Next →
review-costliest = Costliest
review-shot = Shot { $number } of { $count }
review-simulated-afresh = This rack was saved without tracks, so its shots are simulated afresh.
review-missed = It missed.
review-foul = A foul: { $foul }.
review-lost = That shot lost it.
review-lost-position = The pot went in, but you lost position: it left { $leaves }.
review-no-position = The pot went in and left { $leaves }. The coach's way leaves much the same.
review-gamble-made = It went in, but at { $chance } it was a gamble, and the coach plays safe.
review-gamble-missed = It missed. At { $chance } it was a gamble, and the coach plays safe.
review-less-sure = It came off, though the coach's way is surer: { $best } against { $own }.
review-missed-less-sure = It missed, and the coach's way is surer: { $best } against { $own }.
review-near-scratch = The pot went in, but the cue ball nearly dropped.
review-kissed = The pot went in, but the cue ball ran into the { $ball }.
review-won = It won the rack.
review-done-its-job = It came off.
review-gamble = At { $chance } it was a gamble, and the coach plays safe.
review-long-shot = It missed. At { $chance } it was a long shot, though the coach has nothing much better.
review-safety-failed = That safety usually holds, but this time it left a pot of { $chance }.
review-sold-out = It sold out: it left a pot of { $chance }.
review-poor-way = The right ball, but the speed and spin cost { $points } points.
review-added-error = The error that the game adds to a real stroke cost { $points } points. That was not your doing.
