no-display = Runout cannot open a window, because it found no display (it needs a running X11 or Wayland desktop and its libraries).
no-adapter = Runout cannot draw, because it found no graphics adapter (it needs a Vulkan, Metal, DirectX 12 or OpenGL driver; on Linux, install mesa-vulkan-drivers).
graphics-lost = Runout has to close, because the graphics adapter stopped working. Your game is saved.
game-failed = Runout has to close, because of a fault in the game. Your game is saved.
see-log = The details are in { $file }

menu = Menu
help = Help
settings = Settings
close = Close
percent = { $amount }%
degrees = { $amount }°

menu-title = Runout
menu-new-game = New game
menu-quit = Quit
match-nominated = Nominated

mode-classic = Classic
mode-classic-about = Any ball, any pocket. Clear the table in as few shots as you can.
mode-practice = Practice table
mode-practice-about = Set up any shot, and see all of it before you play.
mode-drills = Drills
mode-drills-about = Scored exercises that get harder as you get better.
mode-lab = Collision lab
mode-lab-about = Four experiments in how discs collide.

power = Power
power-break = Break power
tip = Tip
tip-picker = Spin
tip-reset = Centre and level
tip-centre = Centre
tip-follow = Follow
tip-draw = Draw
tip-left = Left
tip-right = Right
elevation = Raise

fast-forward = Fast-forward { $device ->
    [touch] { "" }
    [gamepad] (RT)
   *[other] (F)
}
pick-up = Move ball { $device ->
    [touch] { "" }
    [gamepad] (X)
   *[other] (B)
}

prompt-place-behind = { $device ->
    [touch] Drag the cue ball to its place behind the line.
    [keyboard] Move the cue ball behind the line with the arrows. Space sets it.
    [gamepad] Move the cue ball behind the line with the left stick. A sets it.
   *[mouse] Click to place the cue ball behind the line.
}
prompt-place-in-d = { $device ->
    [touch] Drag the cue ball to its place in the D.
    [keyboard] Move the cue ball in the D with the arrows. Space sets it.
    [gamepad] Move the cue ball in the D with the left stick. A sets it.
   *[mouse] Click to place the cue ball in the D.
}
prompt-place = { $device ->
    [touch] Drag the cue ball to any place.
    [keyboard] Move the cue ball anywhere with the arrows. Space sets it.
    [gamepad] Move the cue ball anywhere with the left stick. A sets it.
   *[mouse] Click to place the cue ball anywhere.
}
prompt-aim = { $device ->
    [touch] Drag to aim. Pull the cue at the side down, and let go.
    [keyboard] Aim with ← →. Hold Space, and release to shoot.
    [gamepad] Aim with the left stick. Hold A, and release to shoot.
   *[mouse] Aim, hold the button, and release to shoot.
}
prompt-pull-back = { $device ->
    [keyboard] Aim with ← →. Hold Space, pull back with ↓, and release.
    [gamepad] Aim, then hold A, pull the stick down, and release.
   *[mouse] Aim, press, drag the cue back, and release.
}
prompt-release = { $device ->
    [touch] Let go to shoot. Slide back up to cancel.
    [keyboard] Release to shoot. Esc cancels.
    [gamepad] Release to shoot. B cancels.
   *[mouse] Release to shoot. The right button cancels.
}
prompt-power-set = { $device ->
    [touch] Pull the cue down to the gold mark, and let go.
    [keyboard] The power is set. Space shoots, and Esc clears it.
    [gamepad] The power is set. A shoots, and B clears it.
   *[mouse] The power is set. Click the table to shoot, or right-click to clear it.
}
prompt-pinned = { $device ->
    [keyboard] The aim is pinned. Hold Space to shoot; Esc frees it.
    [gamepad] The aim is pinned. Hold A to shoot; B frees it.
   *[mouse] The aim is pinned. Hold to shoot, or right-click to free it.
}

tip-line-up = Line up the ghost ball, the object ball and the pocket.
tip-soft = Soft shots keep the cue ball under control. Save the power for the break.
tip-spin = The blue dot gives follow, draw and side.
tip-cue-ball = The ball you really play is the cue ball.

shot-void = The engine could not bring that shot to an end, so it has no result.
prompt-aim-kept = Your aim is kept. Hold to shoot, or stop and move again to change it.
notices-title = Notices


view-switch = 3D
sheet = { $open ->
    [1] Hide
   *[0] More
}
view-switch-about = Look down the cue, or from overhead. (V)
view-zoom-in = Zoom in (+)
view-zoom-out = Zoom out (−)
view-lower-eye = Lower the eye (J)
view-raise-eye = Raise the eye (K)
view-stand-up = { $device ->
    [touch] Stand up
   *[other] Stand up (L)
}
view-get-down = { $device ->
    [touch] Get down
   *[other] Get down (L)
}
view-whole-table = Whole table
view-looking-round = { $device ->
    [touch] Drag to look round.
    [keyboard] The arrows move the view, and + and − zoom. L goes back to the shot.
    [gamepad] The left stick moves the view, and the right zooms. RT goes back to the shot.
   *[mouse] Drag with the right button to look round. L goes back to the shot.
}
prompt-down-the-cue = Click a ball or right-drag to aim. Hold the button, and release.
prompt-down-the-cue-pull-back = Click a ball or right-drag to aim. Press, drag back, and release.
prompt-down-the-cue-by-hand = Click a ball or right-drag to aim. Hold, draw back, push through.
prompt-by-hand = { $device ->
    [gamepad] Aim, hold A, draw the stick back and push through.
   *[mouse] Aim, hold the button, draw the mouse back and push through.
}
prompt-push-through = Push through the ball to shoot. Stop short to practise, or let go.
prompt-no-room = No stroke is possible: { $obstacle } is in the cue's way. Try another line or tip.
prompt-passes-through = A real cue would hit { $obstacle }. Change the stroke, and it rises.
prompt-double-hit = The tip would hit the cue ball twice, a foul. Cut thinner or raise the cue.
obstacle-rail = the rail
obstacle-named = the { ball-name }
obstacle-ball = a ball
miscue = A miscue: the tip slipped off the ball.
power-last = Last { $amount }%
hand-drift = { $side ->
    [left] { $length } left
    [right] { $length } right
   *[straight] Straight
}
