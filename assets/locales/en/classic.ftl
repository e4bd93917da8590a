classic-shots = Shots
classic-balls-left = Balls left
classic-run = Combo
classic-best-combo = Best combo
classic-combo = { $count } in a row
classic-scratch = Scratch. The cue ball returns to the head spot.
classic-off-table = A ball left the table. That is a scratch, and it goes back on its spot.
classic-cleared = Table cleared
classic-new-record = A new record: your fewest shots yet.
classic-new-rack = New rack
classic-other-modes = Other modes

lesson-break = { $device ->
    [touch] Break hard: pull the cue at the side right down, and let go.
   *[other] Break hard: the power peaks and falls again, so let go near the top.
}
lesson-ghost = Move the ghost ball against a ball until the gold line points at a pocket.
lesson-fine-aim = { $device ->
    [touch] Roll the ridged wheel to aim finely.
    [keyboard] Hold Shift with ← → to aim by a hundredth of a degree.
    [gamepad] Hold LT to aim by a hundredth of a degree.
   *[mouse] Turn the wheel, or hold Shift, to aim by a hundredth of a degree.
}
lesson-tip = { $device ->
    [touch] Tap the white ball here, to follow or to draw back.
    [keyboard] { -key-W }, { -key-A }, { -key-S } and { -key-D } move the blue dot: up to follow, down to draw back.
    [gamepad] The right stick moves the blue dot: up to follow, down to draw back.
   *[mouse] Drag the blue dot: up to follow, down to draw back.
}
lesson-elevation = { $device ->
    [touch] The same white ball raises the cue, to swerve or to jump.
    [keyboard] { -key-E } raises the cue and { -key-Q } lowers it, to swerve or to jump.
    [gamepad] RB raises the cue and LB lowers it, to swerve or to jump.
   *[mouse] Drag the cue up to swerve around a ball, or to jump it.
}
lesson-help = { $device ->
    [touch] That is all you need. Menu has the other modes, and Help.
    [gamepad] That is all you need. Start opens the other modes, and Help lists every control.
   *[other] That is all you need. Help (F1) lists every control, and Menu has the other modes.
}
help-unknown = From before aids were noted
classic-par = Par
classic-daily-par = Today's par
classic-records = Racks cleared: { $racks } · Stars: { $stars } · Fewest shots: { $shots } · Best combo: { $combo }
