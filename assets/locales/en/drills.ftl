drills-level = Level
drills-score = Score
drills-best = Best
drills-made-count = Tries made
drills-points = +{ $points }
drills-show-me = Show me
drills-my-turn = My turn
drills-step = Step
drills-show-me-about = Watch a stroke that solves this level. It is not scored. (M)
drills-no-stroke = No stroke was found that solves this level.
drills-solving = Finding a stroke…
drills-own-table = As written
drills-showing = Watch the power, the tip and the cue's angle.
drills-others = Other drills
drills-others-about = Choose another drill. This round will wait for you. (N)
drills-progress = Progress
drills-no-rounds = A round is ten tries. A success scores the level's number and takes you up a level; a miss takes you down.
drills-best-with = Best { $score }: { $help }
help-no-aids = No aids
help-with-squirt = { $aids } + squirt
drills-round-over = Round over
drills-new-best = A new best with these aids.
drills-again = Play again

drills-choose = Choose a drill
drills-tab = Drills
drills-lessons-tab = Lessons
drills-lesson-done = Lesson learnt
drills-next-lesson = Next lesson
drills-not-played = Not played yet
drills-best-of = Best { $score } of { $perfect }
drills-own = To add drills of your own, put their .toml files in { $folder }
drills-refused = The drill { $file } cannot be used: { $cause }

drills-goal-hit = Hit the { ball-name } first.
drills-goal-pot = Pot the { ball-name }.
drills-goal-pocket = Pot the { ball-name } in the marked pocket.
drills-goal-avoid = Do not touch the { $ball }.
drills-goal-avoid-all = Do not touch the { $balls } or { $last }.
drills-goal-jump = Jump the cue ball.
drills-goal-no-jump = Keep the cue ball on the cloth.
drills-goal-spread = Drive at least { $count } of the balls to a cushion or a pocket.
drills-goal-zone = Stop the cue ball in the zone.
drills-goal-second = Then hit the { ball-name } with the cue ball.
drills-goal-hide = Leave no straight line to the { ball-name }. A ball must reach a cushion after the hit.
drills-goal-in-order = Pot a ball with every shot, hitting the lowest first.
drills-goal-any-order = Pot a ball with every shot, in any order.
drills-goal-as-a-frame = Pot a ball with every shot, as in a frame: a red and then any colour, and last the colours in order.
drills-goal-point = Hit both balls, with at least three cushions before the second.
drills-goal-avoid-marked = { $count ->
    [one] Do not touch the ball with a red ring.
   *[other] Do not touch the balls with a red ring.
}
drills-goal-break = Break. Then you have ball in hand.
drills-goal-in-hand = Put the cue ball where you like.
drills-goal-then = { $count ->
    [one] One more shot follows.
   *[other] { $count } more shots follow.
}
drills-goal-kicks = { $count ->
    [0] No cushion before the hit.
    [one] Go off one cushion before the hit.
   *[other] Go off { $count } cushions before the hit.
}
drills-goal-banks = { $count ->
    [0] Pot it without a cushion.
    [one] Bank it off one cushion.
   *[other] Bank it off { $count } cushions.
}
drills-goal-rails = { $count ->
    [0] Keep the cue ball off the cushions.
    [one] Send the cue ball off one cushion.
   *[other] Send the cue ball off { $count } cushions.
}

drills-made = Made it.
drills-miss-disturbed = Missed: the { ball-name } was touched.
drills-miss-not-hit = Missed: the { ball-name } was not hit first.
drills-miss-not-potted = Missed: the { ball-name } did not drop.
drills-miss-no-jump = Missed: the cue ball did not jump.
drills-miss-jumped = Missed: the cue ball jumped.
drills-miss-pocket = Missed: that was the wrong pocket.
drills-miss-off-table = Missed: the cue ball left the table.
drills-miss-scratch = Missed: the cue ball dropped.
drills-miss-not-second = Missed: the cue ball did not go on to the { ball-name }.
drills-miss-not-hidden = Missed: the { ball-name } can still be hit directly.
drills-miss-no-hit = Missed: no ball was hit.
drills-miss-no-colour = Missed: a colour was on, and none was hit first.
drills-miss-wrong-pot = Missed: the { ball-name } dropped, which was not on.
drills-miss-no-carom = Missed: the cue ball did not hit both balls.
drills-miss-too-few-cushions = Missed: the second ball was hit after { $met } of the three cushions.
drills-miss-foul = Missed: { $foul }, which is a foul.
drills-miss-nothing-potted = Missed: no ball dropped.
drills-miss-no-cushion = Missed: no ball reached a cushion after the hit, which is a foul.
drills-miss-short = Missed: the cue ball stopped { $length } short of the zone.
drills-miss-long = Missed: the cue ball ran { $length } past the zone.
drills-miss-zone = Missed: the cue ball stopped { $length } outside the zone.
drills-miss-kicks = Missed: cushions before the hit were { $met }, not { $wanted }.
drills-miss-spread = Missed: balls that reached a cushion or a pocket were { $met }, of { $wanted }.
drills-miss-banks = Missed: the ball's cushions were { $met }, not { $wanted }.
drills-miss-rails = Missed: the cue ball's cushions were { $met }, not { $wanted }.

drill-stop = Stop shot
drill-stop-task = A cue ball that is sliding at a full hit stops dead. Strike below centre: lower or harder as the shot gets longer.
drill-follow = Follow
drill-follow-task = Strike above centre, and the cue ball rolls on after the hit. The power sets how far.
drill-draw = Draw
drill-draw-task = Strike well below centre, firmly enough that the backspin lasts until the hit and pulls the cue ball back.
drill-stun = Stun
drill-stun-task = A sliding cue ball leaves at a right angle to the ball that it hits. Strike a little low, and let the power set the distance.
drill-cut = Cut shots
drill-cut-task = Put the ghost ball in line with the ball and the pocket. The thinner the cut, the more power it needs.
drill-along-the-rail = Along the rail
drill-along-the-rail-task = Hit the ball just before the cushion, and play softly: the pocket takes a slow ball that it would reject at speed.
drill-speed = Speed control
drill-speed-task = Only the power matters here. A cushion takes much of a ball's speed, so allow for each one.
drill-one-rail = One-rail position
drill-one-rail-task = Pot the ball and come off one cushion. Follow and draw bend the path to it, and side changes the rebound.
drill-two-rails = Two-rail position
drill-two-rails-task = Pot the ball and go round two cushions. A touch of side helps the cue ball on its way.
drill-bank = Banks
drill-bank-task = Aim the ball at the pocket's mirror image behind the cushion. A harder shot comes off shorter.
drill-kick = Kicks
drill-kick-task = The way is blocked, so use the cushions. Aim at the ball's mirror image, and keep the tip near the centre.
drill-swerve = Swerve
drill-swerve-task = Raise the cue about 30° and aim past the blocker. Strike low, on the side that you want the ball to curve toward.
drill-jump = Jump
drill-jump-task = Raise the cue 30° to 55° and strike firmly near the centre. The ball bounces off the slate and over the wall.
drill-safety = Safeties
drill-safety-task = Hit the 1 and leave the cue ball behind the other balls. Think about the cue ball first: the closer to its cover, the better the snooker.
drill-run-out = Run-out patterns
drill-run-out-task = Plan backward from the last ball. Leave yourself an angle on each shot that carries the cue ball toward the next.
drill-ghost = Playing the ghost
drill-ghost-task = The ghost never misses, so one miss loses the rack. Break, take ball in hand and run out. Each win adds balls.

drill-lesson-ghost-ball = 1. The ghost ball
drill-lesson-ghost-ball-task = Draw a line from the pocket through the ball. Imagine a ball on that line, touching it from behind, and aim at its centre.
drill-lesson-stop = 2. The stop shot
drill-lesson-stop-task = Hit the ball full while the cue ball is sliding, and it stops dead. Strike a little below centre: the cloth wears the backspin off on the way, so go lower or harder when it is farther.
drill-lesson-90 = 3. The 90° rule
drill-lesson-90-task = Play a stop shot at an angle, and the cue ball leaves at a right angle to the other ball's path. Use that line to see a scratch coming, or to move a ball.
drill-lesson-30 = 4. The 30° rule
drill-lesson-30-task = A rolling cue ball turns by about 30° on any hit from a quarter to three quarters full. Strike above centre, softly, and hit about half the ball.
drill-lesson-draw = 5. Draw
drill-lesson-draw-task = Backspin that is still there at the hit pulls the cue ball back. Strike low with a level cue, and let the speed set how far.
drill-lesson-speed = 6. Speed
drill-lesson-speed-task = Players count speed in table lengths. Learn one length, one and a half, and two: a cushion takes much of the speed, so the second length costs more than the first.
drill-lesson-throw = 7. Throw
drill-lesson-throw-task = These two balls point wide of the pocket. Friction drags the second ball a few degrees the way that the first is moving, so hit the first from the side, softly.
drill-lesson-squirt = 8. Squirt
drill-lesson-squirt-task = Side spin pushes the cue ball off the cue's line, away from the side that you strike. Aim a little toward that side to pass the gate, and let the spin turn the ball off the cushion.
drill-lesson-two-to-one = 9. The two-to-one kick
drill-lesson-two-to-one-task = To reach the corner off one cushion, halve the number. If the cue passes over diamond 6, aim at diamond 3 across the table, with a slow, rolling ball.
drill-lesson-corner-five = 10. The corner-five
drill-lesson-corner-five-task = The corner counts five. Take away the diamond that you aim at, and you have the diamond that the ball comes back to: aim at 3, return to 2, and on to the corner. Use running side.
drill-lesson-break = 11. The break
drill-lesson-break-task = A full hit does more than a hard one. Aim at the very middle of the front ball, a hair above centre, and the cue ball hops back and stops in mid-table, with the most shots to choose from.
drill-lesson-break-step-2 = Now add speed, but only as much as still hits full. If the cue ball runs off to a side, the hit was off: that wastes power and risks a scratch.
drill-lesson-break-step-3 = In 9-ball with the 1 on the spot, break from the side and hit the 1 full. The wing ball on your side runs into the corner, if the rack is tight. It needs no great force.
drill-lesson-patterns = 12. 8-ball patterns
drill-lesson-patterns-task = You have solids. Plan backward from the 8 before you shoot: the 3 leads to it, so that goes last. Clear this end first, and you cross the table only once. Start with a stop shot on the 1.
drill-lesson-patterns-step-2 = The stop shot left an angle on the 2, on purpose. Straight in, you would be stuck at this end. Let the angle carry the cue ball off one cushion to the middle, and touch nothing.
drill-lesson-patterns-step-3 = The less the cue ball moves, the less can go wrong. Stop it here, and you are nearly straight on the 8.
drill-lesson-patterns-step-4 = Now the whole run: 1, 2, 3 and 8. Before each shot, pick the angle that you want on the next.
drill-lesson-key-ball = 13. The key ball
drill-lesson-key-ball-task = The key ball is your last before the 8. Choose one from which a stop shot gives you the 8: here, the 5. Save it. Take the far ball now, and come off the cushion to the middle.
drill-lesson-key-ball-step-2 = This is why you saved it. The shot that matters most now needs no spin and no cushion: pot the 5 and stay there.
drill-lesson-key-ball-step-3 = Now all three. Getting straight on the key ball is the real work, so give the first shot the most care.
drill-lesson-clusters = 14. Clusters
drill-lesson-clusters-task = Your 4 is tied up with the 12. Open a cluster early, while you have other balls to shoot. Find a pot whose 90° line runs into it, and play a stun. A nudge is enough.
drill-lesson-clusters-step-2 = Nobody knows where a break-out will leave the cue ball. So keep an insurance ball: the 7, over the pocket, can be potted from almost anywhere. Leave it alone until you need it.
drill-lesson-clusters-step-3 = Here the 90° line misses the cluster. Follow bends the cue ball forward of that line, and draw bends it back. Strike above centre, softly, and it curves into the 4.
drill-lesson-safety = 15. Safety play
drill-lesson-safety-task = When the pot is not on, play for ball in hand. Control one ball well, not two badly. A stop shot puts the cue ball exactly behind the 6 and 7, while the 1 goes away.
drill-lesson-safety-step-2 = A thin hit hardly moves the object ball, so the speed is all for the cue ball. Leave the 1 on the end rail and run to the far end. Even if the snooker fails, the distance is some defence.
drill-lesson-safety-step-3 = In 8-ball your own balls are cover, so play safe while you still have some. They are on the 8: roll your 3 to the cushion and stay behind the 5. The closer you stop, the fewer ways out.
