help-title = Controls

help-device = { $device ->
    [touch] Touch
   *[action] Controls
    [mouse] Mouse
    [keyboard] Keyboard
    [gamepad] Gamepad
}
help-place = { $device ->
    [touch] Drag it, or tap a place
   *[action] Place the cue ball
    [mouse] Move, then click
    [keyboard] Arrows, then Space
    [gamepad] Left stick, then A
}
help-aim = { $device ->
    [touch] Drag anywhere, or tap a ball
   *[action] Aim
    [mouse] Move, or click a ball
    [keyboard] ← →
    [gamepad] Left stick or D-pad ← →
}
help-fine-aim = { $device ->
    [touch] Roll the wheel
   *[action] Fine aim, to 0.01°
    [mouse] Wheel, or Shift and move
    [keyboard] Shift with ← →
    [gamepad] Hold LT
}
help-shoot = { $device ->
    [touch] Pull the cue at the side, let go
   *[action] Shoot
    [mouse] Hold the button, release
    [keyboard] Hold Space, release
    [gamepad] Hold A, release
}
help-cancel = { $device ->
    [touch] Slide the cue back up
   *[action] Cancel
    [mouse] Right button
    [keyboard] Esc
    [gamepad] B
}
help-set-power = { $device ->
    [touch] –
   *[action] Set the power first
    [mouse] Drag the power bar
    [keyboard] ↑ ↓
    [gamepad] Left stick or D-pad ↑ ↓
}
help-tip = { $device ->
    [touch] Tap the white ball
   *[action] Follow, draw and side
    [mouse] Drag the blue dot
    [keyboard] { -key-W } { -key-A } { -key-S } { -key-D }
    [gamepad] Right stick
}
help-elevation = { $device ->
    [touch] Tap the white ball
   *[action] Raise or lower the cue
    [mouse] Drag the small cue
    [keyboard] { -key-E } and { -key-Q }
    [gamepad] RB and LB
}
help-centre = { $device ->
    [touch] Tap the white ball
   *[action] Centre and level
    [mouse] Drag them back
    [keyboard] C
    [gamepad] Press the right stick
}
help-fast-forward = { $device ->
    [touch] Fast-forward button
   *[action] Fast-forward a shot
    [mouse] Fast-forward button
    [keyboard] F
    [gamepad] RT
}
help-widgets = { $device ->
    [touch] Tap; More opens the panel
   *[action] Buttons and panels
    [mouse] Click
    [keyboard] Tab, arrows, Enter; Esc
    [gamepad] Select, D-pad, A; B
}
help-pointer = { $device ->
    [touch] –
   *[action] Point at anything
    [mouse] Move and click
    [keyboard] P, then arrows and Space
    [gamepad] Y, then left stick and A
}
help-menu = { $device ->
    [touch] Menu button
   *[action] Menu, help, full screen
    [mouse] The buttons at the top
    [keyboard] Esc, F1, { -full-screen }
    [gamepad] Start
}
help-replay = { $device ->
    [touch] Replay button
   *[action] Replay a shot
    [mouse] Replay button
    [keyboard] R
    [gamepad] Select, then Replay
}
help-call = { $device ->
    [touch] Tap it
   *[action] Call another pocket
    [mouse] Click it
    [keyboard] Tab to the plan, Enter
    [gamepad] Select, the plan, A
}
help-hint = { $device ->
    [touch] Hint button
   *[action] Hint, then set it up
    [mouse] Hint button
    [keyboard] G, then G again
    [gamepad] Select, then Hint
}
help-show-me = { $device ->
    [touch] Show me button
   *[action] Watch a solution
    [mouse] Show me button
    [keyboard] M
    [gamepad] Select, then Show me
}
help-other-drills = { $device ->
    [touch] Other drills button
   *[action] Choose a drill
    [mouse] Other drills button
    [keyboard] N
    [gamepad] Select, then Other drills
}
help-move-ball = { $device ->
    [touch] Drag it
   *[action] Move a ball
    [mouse] Drag it
    [keyboard] P, hold Space, arrows
    [gamepad] Y, hold A, left stick
}
help-remove-ball = { $device ->
    [touch] Drag it off the table
   *[action] Remove a ball
    [mouse] Right-click it
    [keyboard] P, point at it, Delete
    [gamepad] Drag it off the table
}
help-hold-aim = { $device ->
    [touch] Drag on the cloth
   *[action] Aim
    [mouse] Drag on the cloth
    [keyboard] ← →
    [gamepad] Left stick or D-pad ← →
}
help-play-stroke = { $device ->
    [touch] Shoot button
   *[action] Shoot
    [mouse] Shoot button
    [keyboard] Space
    [gamepad] A
}
help-undo = { $device ->
    [touch] The buttons at the top
   *[action] Undo, redo, reset
    [mouse] The buttons at the top
    [keyboard] { -command }+Z, { -redo }, { -reset }
    [gamepad] Select, then the button
}
help-files = { $device ->
    [touch] The buttons at the top
   *[action] Save, open, copy, paste
    [mouse] The buttons at the top
    [keyboard] { -command }+S, O, C, V
    [gamepad] Select, then the button
}
help-move-disc = { $device ->
    [touch] Drag it
   *[action] Move a disc (Detection)
    [mouse] Drag it
    [keyboard] Arrows; Space for another
    [gamepad] Left stick; A for another
}
help-start = { $device ->
    [touch] Start button
   *[action] Start or pause
    [mouse] Start button
    [keyboard] Space
    [gamepad] A
}
help-next-impact = { $device ->
    [touch] Next impact button
   *[action] Run to the next impact
    [mouse] Next impact button
    [keyboard] N
    [gamepad] Select, then Next impact
}
help-reset = { $device ->
    [touch] Reset button
   *[action] Restore the start
    [mouse] Reset button
    [keyboard] R
    [gamepad] Select, then Reset
}
help-flick = { $device ->
    [touch] Drag from it, let go
   *[action] Flick a disc
    [mouse] Drag from it, let go
    [keyboard] P, hold Space, arrows
    [gamepad] Y, hold A, left stick
}


help-playing = Playing
help-view-and-menus = View and menus
help-by-hand = { $device ->
    [touch] –
   *[action] Shoot by hand (Settings)
    [mouse] Hold, draw back, push
    [keyboard] –
    [gamepad] Hold A, stick back, push
}
help-view = { $device ->
    [touch] 3D button
   *[action] Overhead or down the cue
    [mouse] 3D button
    [keyboard] V
    [gamepad] Press the left stick
}
help-turn = { $device ->
    [touch] Drag sideways, or tap
   *[action] Aim down the cue
    [mouse] Click, or right-drag
    [keyboard] ← →
    [gamepad] Left stick
}
help-eye = { $device ->
    [touch] Drag up or down
   *[action] Raise or lower the eye
    [mouse] Right-drag up or down
    [keyboard] K and J
    [gamepad] Select, then ▲ or ▼
}
help-look = { $device ->
    [touch] Stand up, then drag
   *[action] Stand up and look round
    [mouse] Stand up, then right-drag
    [keyboard] L, then arrows
    [gamepad] RT, then left stick
}
help-zoom = { $device ->
    [touch] Pinch
   *[action] Zoom
    [mouse] Middle click; { -command } and wheel
    [keyboard] + and −
    [gamepad] RT, then right stick
}
help-pan = { $device ->
    [touch] Drag with two fingers
   *[action] Move a zoomed table
    [mouse] Right-drag
    [keyboard] L, then arrows
    [gamepad] RT, then left stick
}
help-next-puzzle = { $device ->
    [touch] Next puzzle button
    [mouse] Next puzzle button
    [keyboard] N
    [gamepad] Select, then Next puzzle
   *[action] Go to the next puzzle
}
