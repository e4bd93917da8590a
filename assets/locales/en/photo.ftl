## Why a photo cannot be read

photo-not-a-picture = This is not a JPEG, PNG or WebP picture. Save it as one of those, and open it again.
photo-heic = HEIC and AVIF pictures cannot be read. Export it as a JPEG, or set an iPhone's camera to Most Compatible.
photo-damaged = This picture is damaged or cut short. Copy it from the camera again.
photo-too-many-pixels = This picture has more than { $most } megapixels. Save a smaller copy, and open that.
photo-too-many-bytes = This file is larger than { $most } MB. Save it as a JPEG, and open that.
photo-no-table = No table with balls on it was found. Take the photo from above head height with all four corners in view, or open it in the game and place the corners by hand.
photo-bad-corners = These corners do not make a table. Drag each to its own corner, so that no lines cross.
photo-bad-weights = These are not weights for reading photos: { $cause }

## The page

home-photo = From a photo
home-photo-about = Photograph a real table, or pause a broadcast, and ask the coach about it.
photo-button = Photo…
photo-title = From a photo
photo-about = Open, drop or paste a photo of a real table, or a paused broadcast, and the balls are set out for the coach. The photo never leaves this device.
photo-tips = Hold the camera high, and keep all four corners in view. It takes JPEG, PNG and WebP.
photo-files = Photos
photo-take = Take a photo
photo-open = Open a photo…
photo-another = Another photo…
photo-paste = Paste
photo-nothing-to-paste = The clipboard has no picture. Copy one, or take a screenshot, and paste again.
photo-reading = Reading the photo…
photo-move-corners = { $device ->
    [keyboard] Up goes to the corners. Enter takes one, and the arrows move it.
    [gamepad] Up goes to the corners. A takes one, and the D-pad moves it.
   *[mouse] Drag a corner to correct it.
}
photo-check-corners = The lines should run where cloth meets wood, with the two diamonds halfway along the long sides.
photo-place-corners = No table was found. Place the corners so that the lines run where cloth meets wood.
photo-cut-off = A whole side of the table is out of the picture, so its corners are guesses. Put them where they would be, or take the photo again.
photo-which-table = Which table is it?
photo-swap-sides = Swap long and short
photo-next = Next: the balls
photo-back = Back to the corners
photo-turn-round = Swap the ends
photo-balls-found = { $table }: { $count ->
    [one] 1 ball
   *[other] { $count } balls
}{ $doubtful ->
    [0] .
   *[other] , with { $doubtful } to check.
}
photo-other-table = If it is another table, go back and choose that.
photo-check-balls = { $device ->
    [keyboard] Up goes to the balls, and Enter takes one, to move, rename or remove it. To add one, choose it below.
    [gamepad] Up goes to the balls, and A takes one, to move, rename or remove it. To add one, choose it below.
    [touch] Drag a ball to move it, or tap it to rename or remove it. Tap the cloth to add one.
   *[mouse] Drag a ball to move it, or click it to rename or remove it. Click the cloth to add one.
}
photo-ball-chosen = { $device ->
    [keyboard] The arrows move this ball, and Enter goes on to its name. Esc lets it go.
    [gamepad] The D-pad moves this ball, and A goes on to its name. B lets it go.
   *[mouse] Which ball is this? Choose it below, or remove it.
}
photo-no-cue-ball = { $device ->
    [keyboard] There is no cue ball. Choose it below and move it, or rename the ball that it was taken for.
    [gamepad] There is no cue ball. Choose it below and move it, or rename the ball that it was taken for.
    [touch] There is no cue ball. Tap where it lies, or rename the ball that it was taken for.
   *[mouse] There is no cue ball. Click where it lies, or rename the ball that it was taken for.
}
photo-add = Add:
photo-remove = Remove
photo-set-up = Just set it up
photo-ask-coach = Ask the coach
