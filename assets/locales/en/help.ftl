help-title = Controls

help-device = { $device ->
   *[action] Controls
    [mouse] Mouse
    [keyboard] Keyboard
    [gamepad] Gamepad
}
help-place = { $device ->
   *[action] Place the cue ball
    [mouse] Move, then click
    [keyboard] Arrows, then Space
    [gamepad] Left stick, then A
}
help-aim = { $device ->
   *[action] Aim
    [mouse] Move; right-click pins
    [keyboard] ← →
    [gamepad] Left stick or D-pad ← →
}
help-fine-aim = { $device ->
   *[action] Fine aim, to 0.01°
    [mouse] Wheel, or Shift and move
    [keyboard] Shift with ← →
    [gamepad] Hold LT
}
help-shoot = { $device ->
   *[action] Shoot
    [mouse] Hold the button, release
    [keyboard] Hold Space, release
    [gamepad] Hold A, release
}
help-cancel = { $device ->
   *[action] Cancel
    [mouse] Right button
    [keyboard] Esc
    [gamepad] B
}
help-set-power = { $device ->
   *[action] Set the power first
    [mouse] Drag the power bar
    [keyboard] ↑ ↓
    [gamepad] Left stick or D-pad ↑ ↓
}
help-tip = { $device ->
   *[action] Follow, draw and side
    [mouse] Drag the blue dot
    [keyboard] W A S D
    [gamepad] Right stick
}
help-elevation = { $device ->
   *[action] Raise or lower the cue
    [mouse] Drag the small cue
    [keyboard] E and Q
    [gamepad] RB and LB
}
help-centre = { $device ->
   *[action] Centre and level
    [mouse] Drag them back
    [keyboard] C
    [gamepad] Press the right stick
}
help-fast-forward = { $device ->
   *[action] Fast-forward a shot
    [mouse] Fast-forward button
    [keyboard] F
    [gamepad] RT
}
help-widgets = { $device ->
   *[action] Buttons and panels
    [mouse] Click
    [keyboard] Tab, arrows, Enter; Esc
    [gamepad] Select, D-pad, A; B
}
help-pointer = { $device ->
   *[action] Point at anything
    [mouse] Move and click
    [keyboard] P, then arrows and Space
    [gamepad] Y, then left stick and A
}
help-menu = { $device ->
   *[action] Menu, help, full screen
    [mouse] The buttons at the top
    [keyboard] Esc, F1, F11
    [gamepad] Start
}
