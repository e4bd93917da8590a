room-bar = Corner Bar
room-bar-about = A small table, big pockets, and a pint on the rail.
room-league = League Night
room-league-about = The club's best table, and players who plan a ball ahead.
room-hall = Heyball Hall
room-hall-about = Rounded jaws that turn away anything less than a true pot.
room-open = The Open
room-open-about = Nine feet of fast cloth, and a field of eight.
room-world = World Final
room-world-about = Tight pockets, bright lights, and nobody misses twice.

career-locked = Not open yet
career-how-to-open = To play here, win the tournament at { $room } or meet its three goals.
career-busy = You are still in the tournament at { $room }.
career-for-cloth = For the { $cloth } cloth
career-for-cue = For the { $cue } cue
career-win = { $titles ->
    [0] Win the tournament
    [1] Win the tournament
   *[other] Win the tournament ({ $titles } titles)
}
career-tournament = { $players } players · { $table }
career-enter = Enter the tournament
career-round = { $left ->
    [1] Final
    [2] Semi-final
   *[3] Quarter-final
}
career-play = { $begun ->
    [1] Back to the match
   *[other] Play the match
}
career-withdraw = { $sure ->
    [1] Press again to withdraw
   *[other] Withdraw
}
career-go-up = On to { $room }
career-champion = Champion
career-to-bracket = To the bracket
career-goal-void = Not counted, since you took a hint in this rack: { $goal }
career-goal-met = Goal met: { $goal }
career-title-won = You are the champion of { $room }!
career-cloth-won = The { $cloth } cloth is yours, in Settings.
career-cue-won = The { $cue } cue is yours, in Settings.

goal-run = Pot with { $count } shots in a row
goal-pot-on-break = Pot a ball on the break
goal-clean-rack = Win a rack without a foul
goal-bank = Pot a bank
goal-kick = Pot a ball with a kick
goal-long-pot = Make a pot of { $length } in all
goal-snooker = Leave your rival snookered
goal-break-and-run = Break and run a rack
goal-whitewash = Win a match to nil
goal-decider = Win a deciding rack

character-sprout = Sprout
character-sprout-about = New to the game, and trying hard.
character-hammer = Hammer
character-hammer-about = Hits everything twice as hard as it needs.
character-dice = Dice
character-dice-about = Has never seen a pot not worth a go.
character-landlord = Landlord
character-landlord-about = Gives nothing away, on or off the table.
character-feather = Feather
character-feather-about = Rolls every ball in at pocket speed.
character-mirror = Mirror
character-mirror-about = Would rather bank it than cut it.
character-top = Spinning Top
character-top-about = Puts side on everything.
character-captain = Captain
character-captain-about = Plays the simple shot, every time.
character-firecracker = Firecracker
character-firecracker-about = You hear the pots from the street.
character-tortoise = Tortoise
character-tortoise-about = Hides, and waits for your mistake.
character-silk = Silk
character-silk-about = A soft touch for tight pockets.
character-abacus = Abacus
character-abacus-about = Counts the odds, and takes the best.
character-comet = Comet
character-comet-about = Attacks from anywhere.
character-geometer = Geometer
character-geometer-about = Sees every cushion as a way in.
character-locksmith = Locksmith
character-locksmith-about = Locks you up, and keeps the key.
character-cyclone = Cyclone
character-cyclone-about = Spins the cue ball round the table.
character-thunder = Thunder
character-thunder-about = All that power, and it hardly misses.
character-whisper = Whisper
character-whisper-about = The cue ball barely moves.
character-magpie = Magpie
character-magpie-about = Steals racks off the cushions.
character-metronome = Metronome
character-metronome-about = No weakness, and no hurry.

result-pots = Pots
result-best-run = Best run
result-fouls = Fouls: { $first } – { $second }
result-best-shot = Best shot
result-rating = { $real ->
    [1] Real
   *[other] Casual
} rating
result-this-rack = This rack
result-of-rack = In this { $unit }
result-of-match = Over the whole match
result-of-some = Over { $count } of the { $unit }s
result-next-rack = { $decides ->
    [1] The deciding { $unit }.
   *[0] On to { $unit } { $number }.
} To break: { $player }.
result-next-round = { $last ->
    [1] The final
   *[0] The next round
}: a race to { $racks } against { $rival }.
result-next-room = { $new ->
    [1] { $room } is now open to you.
   *[0] Next on the ladder: { $room }.
}
result-next-enter = The tournament is over. You can enter it again whenever you like.
result-next-rematch = A rematch, or the coach's review of what decided this one.
result-next-position = The same position again, or back to the table to try another way.

opening-versus = vs
opening-first = First meeting
opening-record = Your record
opening-rating = Rated { $rating }

# What the characters say, each in its temper.
banter = “{ $line }”
banter-greeting = { $temper ->
    [cheerful] Good to see you. Let's have a proper game.
    [brash] Hope you like sitting down.
    [dry] I'm in no hurry. Are you?
   *[quiet] Play well.
}
banter-own-fluke = { $temper ->
    [cheerful] Oops! Sorry about that one.
    [brash] Played for, obviously.
    [dry] I won't pretend that I meant it.
   *[quiet] Forgive me. That was luck.
}
banter-your-fluke = { $temper ->
    [cheerful] Ha! They all count.
    [brash] Oh, come on!
    [dry] Do teach me that one some time.
   *[quiet] The table likes you today.
}
banter-own-snooker = { $temper ->
    [cheerful] That tucked in nicely, didn't it?
    [brash] Get out of that!
    [dry] Take all the time you need.
   *[quiet] There is always a cushion.
}
banter-your-snooker = { $temper ->
    [cheerful] Ooh, that's a nasty one. Well played.
    [brash] Hiding, are we?
    [dry] I would have played the same.
   *[quiet] Hm. Let me look.
}
banter-own-run-out = { $temper ->
    [cheerful] I enjoyed that! Your turn next time.
    [brash] Blink and you miss it.
    [dry] You left me one chance. It was enough.
   *[quiet] They were all lying well.
}
banter-your-run-out = { $temper ->
    [cheerful] Lovely stuff. I could only watch.
    [brash] Fine. Do it twice.
    [dry] I must remember not to leave you anything.
   *[quiet] That was beautifully done.
}
banter-decider = { $temper ->
    [cheerful] One for all of it. I love these!
    [brash] Last rack. Feeling it yet?
    [dry] Now we find out who makes the mistake.
   *[quiet] One more, then.
}
banter-own-match = { $temper ->
    [cheerful] Good game! Come back and get me next time.
    [brash] Told you. Bring a cushion next time.
    [dry] Patience usually wins.
   *[quiet] Thank you for the game.
}
banter-your-match = { $temper ->
    [cheerful] Well played! You earned that.
    [brash] Enjoy it. I want a rematch.
    [dry] You made fewer mistakes. Today.
   *[quiet] You were the better player.
}
banter-your-title = { $temper ->
    [cheerful] Champion! Go on, lift it up!
    [brash] Keep it polished. I'm coming back for it.
    [dry] The right name is on the cup. This once.
   *[quiet] It is in good hands. Congratulations.
}
