level-beginner = Beginner
level-amateur = Amateur
level-strong = Strong
level-pro = Pro
level-person = Two players
level-person-about = Two people take turns at this machine.

match-race = Racks to win
match-race-frames = Frames to win
match-race-games = Games to win
match-target = Points to win a game
match-table = Table
match-start = Start match
match-back = Back to the match

# The two sides: as the subject of a sentence, and later in one.
match-you = You
match-you-object = you
match-computer = The computer
match-computer-object = the computer
match-player = Player { $number }

# What a match counts, which other messages take as `unit`.
unit-rack = rack
unit-frame = frame
unit-game = game

match-race-to = Race to { $racks }

match-rules = How to play
match-last-shot = Last shot
match-thinking = The computer is thinking…
match-lining-up = The computer lines up its shot.
match-choose-prompt = Choose how to go on.
match-choose = Your choice

match-call = Call
match-call-follows = The call follows your aim.
match-wrong-ball = Wrong ball
match-call-pocket = Click to call this pocket.
match-tap-pocket = Tap a pocket on the table to call it.
match-uncall-pocket = Click to let the call follow your aim.
match-push-out = Play a push-out
match-push-out-about = Roll the cue ball anywhere. Your opponent then picks who shoots.
ball-name = { $ball }
call-pot = { $ball } in the { $pocket }
call-any-ball = Into the { $pocket }
call-safety = Safety
call-push-out = Push-out
call-side = side
call-middle = middle
call-pocket-ahead = { $place ->
   *[far-left] far left corner
    [far-right] far right corner
    [near-left] near left corner
    [near-right] near right corner
    [left] left { $side } pocket
    [right] right { $side } pocket
    [far] far { $side } pocket
    [near] near { $side } pocket
}
call-pocket = { $pocket ->
   *[head-left] top left pocket
    [side-left] top { $side } pocket
    [foot-left] top right pocket
    [head-right] bottom left pocket
    [side-right] bottom { $side } pocket
    [foot-right] bottom right pocket
}

match-stalemate = Offer a stalemate
match-stalemate-question = Do you agree to rack again?
match-agree = Agree
match-decline = Decline
match-stalemate-agreed = A stalemate is agreed, so the balls are racked again.
match-stalemate-refused = { $player } would rather play on.

match-rack-won = { $player } won the { $unit }
match-won = { $player } won the match
match-next-rack = Next { $unit }
match-rematch = Rematch
match-new = New match

shot-potted = { $player } made a pot and kept the table.
shot-missed = { $player } potted nothing, so the turn passes to { $other }.
shot-not-as-called = { $player } did not make the called pot, so what dropped stays down and the turn passes to { $other }.
shot-safety = { $player } played safe, so the turn passes to { $other }.
shot-push-out = { $player } pushed out, which lets { $other } pick who shoots.
shot-foul = { $player } fouled: { $foul }.
shot-foul-in-hand = { $player } fouled: { $foul }, which gives { $other } ball in hand.
shot-foul-behind-line = { $player } fouled: { $foul }, which gives { $other } ball in hand behind the line.

foul-off-table = a ball left the table
foul-scratch = the cue ball dropped
foul-double-hit = the cue hit the cue ball twice
foul-no-hit = the cue ball hit nothing
foul-wrong-ball = the { ball-name } was hit first
foul-behind-line = the cue ball hit a ball behind the line before crossing it
foul-weak-break = nothing dropped and fewer than four balls reached a cushion
foul-no-cushion = nothing dropped and no ball reached a cushion after the hit

choice-push-out = After a push-out, you may shoot or hand the shot back.
choice-all-behind-line = Every legal ball is behind the line, so you may have the nearest one spotted.

pick-play-on = Play on from here
pick-in-hand = Ball in hand behind the line
pick-break = Rack again and break
pick-opponent-breaks = Have them break again
pick-opponent-shoots = Hand the shot back
pick-spot-nearest = Spot the nearest ball
pick-play-on-about = { $player } chose to play on.
pick-in-hand-about = { $player } took ball in hand behind the line.
pick-break-about = { $player } chose to break a new rack.
pick-opponent-breaks-about = { $player } asked for the break to be played again.
pick-opponent-shoots-about = { $player } handed the shot back.
pick-spot-nearest-about = { $player } had the nearest ball spotted.

option-lag = Lag for the first break
option-lag-about = Both send a ball to the far cushion and back. Whoever stops nearer picks who breaks.
option-lots = Draw lots for the first break
option-lots-about = The winner picks who breaks.
choice-won-the-draw = The winner of the draw picks who breaks first.
lag = Lag
lag-rules = Send the white ball straight to the far cushion and back, to stop as near the left cushion as you can. Both balls roll together.
lag-set = { $player } set a stroke, which waits for { $other }.
lag-nearer = { $player } stopped nearer the cushion and won the lag.
lag-only-good = { $player } won the lag, as the other ball did not go cleanly to the far cushion and back.
lag-both-bad = Neither ball went cleanly to the far cushion and back, so both lag again.
lag-too-close = That was too close to call, so both lag again.
choice-who-breaks = The winner of the lag picks who breaks first.
pick-break-first = Break first
pick-opponent-breaks-first = Let them break first
pick-break-first-about = { $player } chose to break.
pick-opponent-breaks-first-about = { $player } gave the break to { $other }.

match-options = Rules
match-concede = Concede
match-concede-question = { $player } may give up this { $unit }, or the whole match. Neither can be taken back.
match-play-on = Play on
match-concede-rack = Concede the { $unit }
match-concede-match = Concede the match
match-conceded-rack = { $player } conceded the { $unit }.
match-conceded-match = { $player } conceded the match.
match-stalemate-offered = { $player } offered a stalemate.
level-matched = My level
level-matched-about = The computer keeps to your own rating, which is now { $rating }.
level-rated = Rated
level-rated-as = Computer { $rating }
level-rated-about = The computer plays at a rating of { $rating }.
level-beginner-about = Rated { $rating }: it pots the easy balls, and seldom thinks of the next.
level-amateur-about = Rated { $rating }: it plays for position, and goes for a little too much.
level-strong-about = Rated { $rating }: it plans its position, and can run an open table.
level-pro-about = Rated { $rating }: it opens clusters, plans ahead, and seldom misses.
