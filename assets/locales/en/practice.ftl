practice-prompt = { $device ->
    [touch] Drag a ball to move it, or the cloth to aim. Pull the cue to shoot.
    [keyboard] Aim with ← →, set the power with ↑ ↓, and shoot with Space. P points at balls.
    [gamepad] The left stick sets aim and power, and A shoots. Y points at balls.
   *[mouse] Drag a ball to move it, or drag on the cloth to aim. Then press Shoot or Space.
}
practice-prompt-played = These are the tracks. Aim again to play on, or go back with Undo or Reset.
practice-scratch = Scratch. The cue ball is back on the head spot.
practice-no-room = There is no room for that on this table.

practice-undo = Undo
practice-undo-about = Take back a shot or a change ({ -command }+Z)
practice-redo = Redo
practice-redo-about = Do it again ({ -redo })
practice-reset = Reset
practice-reset-about = Put the balls back as you set them up ({ -reset })
practice-save = Save
practice-save-about = Save this shot under a new name ({ -command }+S)
practice-files = Files…
practice-files-about = Open a shot, save under a name, or export a diagram ({ -command }+O)
practice-copy = Copy code
practice-copy-about = Copy this shot as a line of text ({ -command }+C)
practice-paste = Paste code
practice-paste-about = Set up the shot whose code you have copied ({ -command }+V)

practice-balls = Balls and racks
practice-tray = Click to add or remove this ball, or drag it onto the table.
practice-clear = Clear
practice-freeze = Freeze to balls and cushions
practice-table = Table and cloth
practice-cloth-slow = Slow
practice-cloth-usual = Medium
practice-cloth-fast = Fast

practice-stroke = Stroke
practice-aim = Aim
practice-aim-about = Degrees anticlockwise from the right. Drag, or click and type.
practice-speed = Speed
practice-speed-about = The cue's speed in m/s. Drag, or click and type.
practice-side = Side
practice-side-about = The tip's offset to the right, in ball radii. Drag, or click and type.
practice-height = Height
practice-height-about = The tip's offset above the centre, in ball radii. Drag, or click and type.
practice-raise = Raise
practice-raise-about = The cue's elevation in degrees. Drag, or click and type.
practice-shoot = Shoot

practice-prediction = { $device ->
    [touch] Whole predicted shot
   *[other] Whole predicted shot (T)
}
practice-margin = { $device ->
    [touch] Margin for error
   *[other] Margin for error (M)
}
practice-margin-about = Plays the stroke { $trials } times with a player's errors. White dots show where the cue ball stops after a pot, and red rings after a miss.
practice-margin-ball = Pots the { ball-name }
practice-margin-pot = Pots it
practice-margin-any = Pots a ball
practice-margin-scratch = Scratches
practice-skill-beginner = Beginner
practice-skill-amateur = Amateur
practice-skill-strong = Strong
practice-skill-pro = Pro

practice-files-title = Shot files
practice-my-shots = My shots
practice-no-shots = You have saved no shots yet.
practice-name = Name
practice-replace = Replace
practice-exists = { $file } is already there. Replace it, or choose another name.

practice-saved = Saved as { $file }
practice-not-saved = { $file } could not be saved: { $cause }
practice-opened = Opened { $file }
practice-opened-first = Opened the first of the shots in { $file }
practice-empty-file = { $file } was not opened: it is empty.
practice-not-opened = { $file } was not opened: { $cause }
practice-refused = That shot cannot be set up: { $cause }
practice-set-at-rest = Some balls in that shot were moving. They have been set at rest.
practice-copied = The shot's code is on the clipboard.
practice-pasted = The shot is set up from the code.
practice-not-a-code = The clipboard holds no shot code. A code begins with "runout1:".
practice-newer-code = That code is from a newer Runout. Update the game to open it.
practice-damaged-code = That code is cut short or mistyped. Copy all of it again.
# The detail is in English, so other languages name each kind of fault before it.
practice-fault = { $fault ->
   *[Any] { $detail }
}

practice-back = ← Back
practice-not-a-number = That is not a number, so the figure stays as it was.
practice-prompt-cut-short = This shot is too long to predict, so only its start is drawn.
practice-this-shot = This shot
practice-elsewhere = Other folders
practice-save-drill = Save as drill
practice-drill-task = Play this shot as it was saved from the practice table.
practice-drill-balls = a drill has a cue ball and at most 15 others
practice-drill-cue-ball = the cue ball does not stay on the table
practice-export-svg = Export SVG
practice-export-png = Export PNG
practice-open-other = Open a file…
practice-save-other = Save or export as…

# The game on the practice table. Seat 0 is "you".
board-game = { $guessed ->
    [1] Looks like
   *[0] Game
}
board-free = Free play
board-free-about = Any ball, any pocket, and no referee.
board-turn = { $seat ->
    [0] { $breaks ->
        [1] Your break
       *[0] Your turn
    }
   *[1] { $breaks ->
        [1] Their break
       *[0] Their turn
    }
}
board-turn-about = Give the table to the other player
board-chooser = { $seat ->
    [0] Your choice
   *[1] Their choice
}
board-pick-play-on = Play it as it lies
board-pick-first = There is a choice to make first, above the table.
board-on-usual = Red or next
board-on-colour = Colour
board-on-free-ball = Free ball
board-fouls-about = { $seat ->
    [0] Your fouls in a row
   *[1] Your opponent's fouls in a row
}
board-score = Score
board-score-about = { $seat ->
    [0] Your points. Drag, or click and type.
   *[1] Your opponent's points. Drag, or click and type.
}
board-target = to
board-in-hand = In hand
board-after-break = After the break
board-opponent = Your opponent
board-opponent-object = your opponent
board-stranger = { $game } has no ball "{ $ball }". Take it off the table first.
board-missing = { $game } needs the { ball-name } on the table.
board-no-balls = A game needs balls on the table. Add some, or rack them.
board-too-few = { $game } needs at least two object balls.
board-bad-score = { $game } cannot have that score with these balls.
board-misfit = The game cannot have that position: { $detail }
board-state-dropped = The balls are set up, but not all of their game. { $cause }
board-play-on = Play on from here
board-play-on-needs-game = Choose a game above the table first.
board-play-on-over = This rack is over. Undo a shot, or set up another position.
board-play-on-own-equipment = A match cannot be played with this shot's own equipment. Choose a table first.
board-unrated = You are playing on from the practice table. This rack is not rated, and leaves no record.
board-try-again = Try again
board-return = Back to the practice table
