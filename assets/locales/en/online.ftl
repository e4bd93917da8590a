online = Play online
online-friend = Your friend
online-friend-object = your friend
online-standing = You { $own } – { $rival } { $friend }

online-invite = Invite
online-inviting = Invite a friend
online-inviting-about = Choose a game, and get a code to send to your friend in any chat.
online-your-name = The other player sees you as “{ $name }”. Your name is set on the home screen.
online-join = Join
online-invited = You are invited
online-invited-about = A friend has sent you this code. You will see the terms before you accept.
online-join-invited = Join your friend
online-joining = Join a friend
online-joining-about = Copy your friend's code, or the whole message that it came in.
online-paste-and-join = Paste and join
online-paste = Paste
online-code-hint = or put it here
code-missing = There is no invitation in that. One begins with “runoutjoin”.
code-damaged = That invitation is cut short or mistyped. Copy all of it again.
code-newer = That invitation is from a newer version of Runout.
code-too-long = That is too much text. Copy only the message with the code.
code-of-another-match = That code is for another match. To join it, leave this one first.

relay = Relay
relay-public = Public
relay-public-about = A free relay helps two machines find each other across the internet. It sees their addresses, but cannot read the game or the chat.
relay-own = My own
relay-own-about = An iroh relay that you run. It sees the machines' addresses, but cannot read the game or the chat.
relay-off = Off
relay-off-about = Nothing but the other machine is contacted, so both must be on the same network.
relay-unfit = Give the relay's address, beginning with https:// or http://.
relay-not-found = The relay's name cannot be looked up.
relay-not-found-about = Check your internet connection, and the address if the relay is the host's own. On one network, you can both turn the relay off.
relay-refused = The relay refuses this game.
relay-refused-about = A private relay's address must end in its token. The host can correct it or choose another relay, and send the new code.
relay-silent = The relay does not answer.
relay-silent-about = Check your connection and any firewall. The host can choose another relay and send the new code. On one network, you can both turn the relay off.

online-game = Game
online-terms = The match
online-length = Length
online-racks = { $count ->
    [one] 1 rack
   *[other] { $count } racks
}
online-frames = { $count ->
    [one] 1 frame
   *[other] { $count } frames
}
online-games = { $count ->
    [one] 1 game
   *[other] { $count } games
}
online-drawn = The match is drawn
online-own-table = The host's own, { $length } × { $width }
online-shot-clock = Shot clock
online-seconds = { $seconds } s
online-hints = Hints
online-allow-hints = Allow hints
online-allow-hints-about = The coach gives hints only if both players allow it.
online-if-both-agree = If both allow them
online-aids-agreed = As agreed for this online match
online-make-code = Make the code
online-back = Back

online-making-code = Making the code…
online-awaiting-guest = Send this code to your friend.
online-code-about = It lets one player in, so do not post it in public. You can close this page and play while you wait.
online-code-with-addresses = It lets one player in and, with the relay off, shows this machine's network addresses, so do not post it in public. You can close this page and play while you wait.
online-copy = Copy the code
online-copied = Copied
online-cancel = Cancel
online-dialling = Looking for your friend's game…
online-dialling-about = It must be running, with its invitation open. If either of you has the relay off, you must be on the same network.
online-reading-terms = { $friend } has joined, and is reading the terms.
online-invites-you = { $friend } invites you to a match.
online-accept = Accept

online-connected = { $friend } is connected.
online-offline = Not connected. You can go on where you left off.
online-reconnecting = The link is lost. Reconnecting…
online-reconnect = Reconnect
online-lost-as-host = Your friend's game may be closed. If your network or relay has changed, send the new code.
online-lost-as-guest = Your friend's game may be closed. If their network or relay has changed, ask for the new code.
online-retry = Try again
online-paste-new-code = Paste a new code
online-link-options = Link…
online-options = Leave…
online-leave = Leave the match
online-leave-about = A match that is left cannot be taken up again.
online-stay = Stay
online-their-turn = { $friend } is at the table.
online-your-turn = It is your turn in the online match.
online-your-turn-timed = It is your turn in the online match, with { $seconds } s left.
online-waiting-for = Waiting for both to be ready…
online-is-ready = { $friend } is ready to go on.
online-wants-rematch = { $friend } wants a rematch.
online-out-of-time = { $player } ran out of time.
online-out-of-time-foul = { $player } ran out of time, which is a foul.

online-left = { $friend } has left.
online-other-version = The other game has version { $theirs } of online play, and this one has { $own }. Both of you need the same version of Runout.
online-wrong-secret = The host does not know that invitation. Ask for a new one.
online-seat-taken = That invitation has already been used. Ask for a new one.
online-page-needs-relay = A browser plays only through a relay. Turn yours on, and have the host do so too.
online-needs-relay = That code leads through a relay, and yours is off. Turn it on, or ask for a code made with the relay off.
online-no-network = The network cannot be used: { $cause }.
online-breached = The link was ended, because the other game sent { $breach }.
online-accused = The other game ended the link, and says that this one sent { $breach }.
breach-out-of-turn = an action out of turn
breach-stroke = an illegal stroke
breach-place = an illegal place for the cue ball
breach-terms = terms that were not agreed, or cannot be played
breach-commitment = a change to a move that was already made
breach-out-of-step = a table that does not match
breach-oversized = an oversized message
breach-malformed = a malformed message
breach-flood = a flood of messages

chat = { $device ->
    [touch] Chat
    [gamepad] Chat
   *[other] Chat (T)
}
chat-line = { $name }: { $words }
chat-sending = { $words } (sending…)
chat-undelivered = { $words } (not delivered)
chat-no-glyph = This cannot be sent, because the game cannot draw one of its characters ({ $code }).
chat-full = Too many lines are still waiting to be delivered.
chat-hint = Type, and press Enter
chat-mute = Mute
chat-unmute = Unmute
chat-good-shot = Good shot!
chat-unlucky = Unlucky
chat-thanks = Thanks
chat-good-game = Good game
