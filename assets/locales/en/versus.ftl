level-beginner = Beginner
level-amateur = Amateur
level-strong = Strong
level-pro = Pro
level-person = Two players
level-beginner-about = The computer pots the easy balls, and never thinks of the next one.
level-amateur-about = The computer plays for position, and goes for a little too much.
level-strong-about = The computer plans its position, and can run an open table.
level-pro-about = The computer opens clusters, plans ahead, and seldom misses.
level-person-about = Two people take turns at this machine.

versus-opponent = Opponent
versus-race = Racks to win
versus-table = Table
versus-feet = { $feet } ft
versus-start = Start match
versus-back = Back to the match

# The two sides: as the subject of a sentence, and later in one.
versus-you = You
versus-you-object = you
versus-computer = The computer
versus-computer-object = the computer
versus-player = Player { $number }

versus-race-to = Race to { $racks }
versus-solids = Solids
versus-stripes = Stripes
versus-open-table = Open table
versus-balls = { $count ->
    [one] 1 ball
   *[other] { $count } balls
}
versus-fouls = { $count ->
    [0] No fouls
    [one] 1 foul
   *[other] { $count } fouls
}

versus-rules = How to play
versus-rules-classic = Any ball, any pocket. A pot keeps the table, and the first to eight balls has most of the rack.
versus-rules-eight-ball = The first called pot after the break gives you solids or stripes. Pot all seven, then the 8.
versus-rules-nine-ball = Hit the lowest ball first. Any pot keeps the table, and the 9 wins the rack.
versus-last-shot = Last shot
versus-thinking = The computer is thinking…
versus-lining-up = The computer lines up its shot.
versus-choose-prompt = Choose how to go on, in the panel on the right.
versus-choose = Your choice
versus-two-fouls = Two fouls in a row: a third loses the rack.

versus-call = Call
versus-call-follows = The call follows your aim.
versus-call-pocket = Click to call this pocket
versus-uncall-pocket = Click to let the call follow your aim
versus-push-out = Play a push-out
versus-push-out-about = Roll the cue ball anywhere. Your opponent then picks who shoots.
call-pot = { $ball } in the { $pocket }
call-any-ball = Into the { $pocket }
call-safety = Safety
call-push-out = Push-out
call-pocket = { $pocket ->
   *[head-left] top left pocket
    [side-left] top side pocket
    [foot-left] top right pocket
    [head-right] bottom left pocket
    [side-right] bottom side pocket
    [foot-right] bottom right pocket
}

versus-stalemate = Offer a stalemate
versus-stalemate-question = Does your opponent agree to a new rack?
versus-agree = Agree
versus-decline = Decline
versus-stalemate-agreed = A stalemate is agreed, so the same player breaks again.
versus-stalemate-refused = The computer would rather play on.

versus-rack-won = { $player } won the rack
versus-match-won = { $player } won the match
versus-next-rack = Next rack
versus-rematch = Rematch
versus-new-match = New match

shot-potted = { $player } made a pot and kept the table.
shot-potted-on-break = { $player } potted on the break and kept the table, which is still open.
shot-both-groups = { $player } made the called ball and kept the table, and the other group's ball stays down.
shot-took-solids = { $player } potted a called solid and took the solids.
shot-took-stripes = { $player } potted a called stripe and took the stripes.
shot-eight-on-break = { $player } potted the 8 on the break, which neither wins nor loses.
shot-missed = { $player } potted nothing, so the turn passes to { $other }.
shot-not-as-called = { $player } did not make the called pot, so what dropped stays down and the turn passes to { $other }.
shot-safety = { $player } played safe, so the turn passes to { $other }.
shot-push-out = { $player } pushed out, which lets { $other } pick who shoots.
shot-foul = { $player } fouled: { $foul }.
shot-foul-in-hand = { $player } fouled: { $foul }, which gives { $other } ball in hand.
shot-foul-behind-line = { $player } fouled: { $foul }, which gives { $other } ball in hand behind the line.
shot-foul-classic = { $player } fouled: { $foul }, so nothing scores and the turn passes to { $other }.

foul-off-table = a ball left the table
foul-scratch = the cue ball dropped
foul-no-hit = the cue ball hit nothing
foul-wrong-ball = the { $ball } was hit first
foul-behind-line = the cue ball hit a ball behind the line before crossing it
foul-weak-break = nothing dropped and fewer than four balls reached a cushion
foul-no-cushion = nothing dropped and no ball reached a cushion after the hit

won-eight = { $player } potted the 8 in the called pocket.
won-nine = { $player } potted the 9.
won-nine-combination = { $player } hit the lowest ball first and the 9 dropped, which wins by combination.
won-nine-break = { $player } potted the 9 on the break.
won-most-balls = { $player } took most of the fifteen balls.
lost-eight-early = { $player } potted the 8 before the group was cleared, which loses the rack.
lost-eight-foul = { $player } potted the 8 but { $foul }, which loses the rack.
lost-eight-not-as-called = { $player } potted the 8 in a pocket that was not called, which loses the rack.
lost-eight-off-table = { $player } drove the 8 off the table, which loses the rack.
lost-three-fouls = { $player } fouled a third time in a row ({ $foul }), which loses the rack.

choice-illegal-break = The break was too weak, so you may take the table or have it racked again.
choice-eight-on-break = The 8 is spotted, and you may play on or break again.
choice-eight-on-foul-break = The 8 dropped on a foul break and is spotted, so you may take ball in hand or break.
choice-foul-break = After a foul break, you may take the table as it lies or ball in hand.
choice-push-out = After a push-out, you may shoot or hand the shot back.
choice-all-behind-line = Every legal ball is behind the line, so you may have the nearest one spotted.

pick-play-on = Play on from here
pick-in-hand = Ball in hand behind the line
pick-break = Rack again and break
pick-opponent-breaks = Have them break again
pick-opponent-shoots = Hand the shot back
pick-spot-nearest = Spot the nearest ball
pick-play-on-done = { $player } chose to play on.
pick-in-hand-done = { $player } took ball in hand behind the line.
pick-break-done = { $player } chose to break a new rack.
pick-opponent-breaks-done = { $player } asked for the break to be played again.
pick-opponent-shoots-done = { $player } handed the shot back.
pick-spot-nearest-done = { $player } had the nearest ball spotted.
