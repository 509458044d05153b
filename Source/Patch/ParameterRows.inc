// Every setting that a host can automate, a row each: key, name, unit, range, defaults, page, field and help.
// Two defaults are {a preset's without the key, a new instance's}. Parameters.h makes the ids from these rows, and
// Parameters.cpp the table.
//
// Hosts store keys and knob positions, so a released row keeps its key, range, taper, choices and first default.

PARAMETER(behaviour, Row("Behaviour", "", oneOf(behaviours, 3), 0, Group::swarm, STORE(flight.behaviour),
    "The rule that the gnats fly by."))
PARAMETER(character, Row("Character", "%", percent, {0, 100}, Group::character,
    STORE_AS(flight.character, value / 100),
    "Gives each behaviour its own kind of motion. At 0 they all ride on the same wandering wasp.").since(2))
PARAMETER(together, Row("Together", "%", percent, {0, 35}, Group::character, STORE_AS(flight.together, value / 100),
    "From lanes that move by themselves to one gesture, which each follows with its own lag and overshoot.").since(2))
PARAMETER(dimensions, Row("Dimensions", "dims", dimension, {32, 8}, Group::swarm, STORE(flight.dimensions),
    "How many directions the swarm flies in. Each is one value that a lane can send.").classic("dims"))
PARAMETER(gnats, Row("Gnats", "gnats", count(0, maxGnats, 4), {7, 16}, Group::swarm, STORE(flight.gnats),
    "How many gnats fly with the wasp. With Character, one in sixteen is heard above the rest.").classic("gnats"))
PARAMETER(speed, Row("Speed", "x", logarithmic(0.01, 64), {1, 2}, Group::swarm, STORE(clock.speed),
    "How fast the whole flight plays: swarm seconds in each real second."))
PARAMETER(drag, Row("Drag", "/s", logarithmic(0, 20, 0.1), {0, 0.5}, Group::swarm, STORE(flight.drag),
    "Air resistance. More means less overshoot: the swings die away sooner."))
PARAMETER(spread, Row("Spread", "units", logarithmic(0, 100, 4), {0, 8}, Group::swarm, STORE(flight.spread),
    "How far from the wasp each gnat aims. With Character, more makes the lanes flutter and never rest.").usedBy(chase | follow | flock))
PARAMETER(gnatSpeed, Row("Gnat Speed", "units/s", logarithmic(0, 1000, 2), 29, Group::swarm, STORE(flight.gnatSpeed),
    "The gnats' top speed. More makes swings, darts and trips quicker and sharper.").usedBy(chase | flock | guard | forage))
PARAMETER(gnatAcceleration, Row("Gnat Acceleration", "units/s\u00B2", logarithmic(0, 1000, 1), 10, Group::swarm,
    STORE(flight.gnatAcceleration), "How sharply the gnats can turn. More gives sharper corners.")
    .usedBy(chase | flock | guard | forage))

PARAMETER(pointDuration, Row("Point Duration", "s", logarithmic(0.01, 600), 1.5, Group::wasp,
    STORE(flight.pointDuration), "How long the wasp keeps each destination, in swarm seconds. More slows the lanes. With Character it lingers at "
    "some, and cuts a very long stay short.")
    .classic("pd"))
PARAMETER(maxVelocity, Row("Max Velocity", "units/s", logarithmic(0, 1000, 2), 30, Group::wasp,
    STORE(flight.maxVelocity), "The wasp's top speed. Less makes long, even glides.").classic("mv"))
PARAMETER(maxAcceleration, Row("Max Acceleration", "units/s\u00B2", logarithmic(0, 1000, 1), 10, Group::wasp,
    STORE(flight.maxAcceleration), "How sharply the wasp can turn. Less makes soft, slow starts.").classic("ma"))
PARAMETER(accelerationFactor, Row("Acceleration Factor", "/s\u00B2", logarithmic(0, 100, 0.05), 1, Group::wasp,
    STORE(flight.accelerationFactor), "How hard distance pulls. More gives quicker swings.").classic("af"))

PARAMETER(followLag, Row("Lag", "frames", logarithmic(2, 300), 25, Group::behaviour, STORE(flight.follow.lagFrames),
    "How far the gnats trail behind. More gives slower glides and less rest.")
    .usedBy(follow))
PARAMETER(stage, Row("Stage", "", toggle, 0, Group::behaviour, STORE(flight.follow.stage),
    "Keeps every gnat's body inside a box.").usedBy(follow))
PARAMETER(stageSize, Row("Stage Size", "units", logarithmic(5, 100), 25, Group::behaviour,
    STORE(flight.follow.stageSize), "From the middle of the box to its edge.")
    .usedBy(follow).when(IF(settings.flight.follow.stage)))
PARAMETER(noOverlap, Row("No Overlap", "", toggle, 0, Group::behaviour, STORE(flight.follow.noOverlap),
    "A gnat waits rather than push into another.").usedBy(follow))
PARAMETER(bodySize, Row("Body Size", "units", logarithmic(0.1, 5), 1.5, Group::behaviour,
    STORE(flight.follow.bodyRadius), "The radius of a gnat's body.")
    .usedBy(follow).when(IF(settings.flight.follow.stage || settings.flight.follow.noOverlap)))
PARAMETER(neighbourhood, Row("Neighbourhood", "units", logarithmic(1, 200), 12, Group::behaviour,
    STORE(flight.flock.neighbourhood), "How far a gnat looks for its neighbours.").usedBy(flock))
PARAMETER(alignment, Row("Alignment", "x", logarithmic(0, 10, 1), 1, Group::behaviour, STORE(flight.flock.alignment),
    "How much a gnat flies the way its neighbours do. More gives clean sweeps, and less makes them weave.").usedBy(flock))
PARAMETER(cohesion, Row("Cohesion", "x", logarithmic(0, 10, 1), 1, Group::behaviour, STORE(flight.flock.cohesion),
    "How tightly the flock holds together. More gives shorter, quicker sweeps.").usedBy(flock))
PARAMETER(separation, Row("Separation", "x", logarithmic(0, 10, 1), 1, Group::behaviour, STORE(flight.flock.separation),
    "How much a gnat shies from those too close. More makes the sweeps rough with jostling.").usedBy(flock))
PARAMETER(followWasp, Row("Follow Wasp", "x", logarithmic(0, 10, 1), 1, Group::behaviour,
    STORE(flight.flock.followWasp), "How closely the flock follows the wasp. More makes its turns sudden, and less rounds them off.").usedBy(flock))
PARAMETER(guardState, Row("Guard State", "", oneOf(guardStates), 0, Group::behaviour, STORE(flight.guard.state),
    "Protect circles the wasp and Attack goes for enemies. Auto attacks while half of the shield is left.")
    .usedBy(guard))
PARAMETER(ringRadius, Row("Ring Radius", "units", logarithmic(1, 50), 10, Group::behaviour,
    STORE(flight.guard.ringRadius), "How far from the wasp the guard circles. More lets the steady circling outweigh the darts.").usedBy(guard))
PARAMETER(ringSpeed, Row("Ring Speed", "turns/s", logarithmic(0, 2, 0.02), 0.2, Group::behaviour,
    STORE(flight.guard.ringTurnsPerSecond), "How fast the ring turns, and so the lanes rise and fall.").usedBy(guard))
PARAMETER(ringDirection, Row("Ring Direction", "", oneOf(directions), 0, Group::behaviour,
    STORE(flight.guard.ringDirection), "Which way the ring turns.").usedBy(guard))
PARAMETER(enemyRate, Row("Enemy Rate", "/s", logarithmic(0, 4, 0.02), 0.1, Group::behaviour,
    STORE(flight.guard.enemiesPerSecond), "How often enemies appear by themselves. Each draws a dart, so more breaks up the circling.").usedBy(guard))
PARAMETER(enemyFire, Row("Enemy Fire", "/s", logarithmic(0, 8, 0.1), 0.5, Group::behaviour,
    STORE(flight.guard.enemyShotsPerSecond), "How often each enemy shoots.").usedBy(guard))
PARAMETER(waspFire, Row("Wasp Fire", "/s", logarithmic(0, 8, 0.1), 0.25, Group::behaviour,
    STORE(flight.guard.waspShotsPerSecond), "How often the wasp shoots back. It can hit its own guard.").usedBy(guard))
PARAMETER(knockOut, Row("Knock-out", "s", logarithmic(0.1, 30), 4, Group::behaviour,
    STORE(flight.guard.knockOutSeconds), "How long a gnat that is hit stays out. With Character, more also makes each dart rest at its tip.").usedBy(guard))
PARAMETER(leash, Row("Leash", "units", logarithmic(5, 100), 25, Group::behaviour, STORE(flight.forage.leash),
    "How far the ants go from the mound. More makes longer, slower trips.").usedBy(forage))
PARAMETER(sight, Row("Sight", "units", logarithmic(1, 100), 12, Group::behaviour, STORE(flight.forage.sight),
    "From how far an ant sees food. With Character, more gives straight trips, and less rough ones.").usedBy(forage))
PARAMETER(personalSpace, Row("Personal Space", "units", logarithmic(0, 10, 1), 2, Group::behaviour,
    STORE(flight.forage.personalSpace), "How near another ant may come before an ant turns away.").usedBy(forage))
PARAMETER(foodRate, Row("Food Rate", "/s", logarithmic(0, 4, 0.02), 0.2, Group::behaviour,
    STORE(flight.forage.foodPerSecond), "How often food appears by itself. More means more trips, and less rest at home.").usedBy(forage))
PARAMETER(notesSpawn, Row("Notes Spawn", "", toggle, 1, Group::behaviour, STORE(flight.notesSpawn),
    "Each note that you play becomes an enemy in Guard, or food in Forage.").usedBy(guard | forage))

PARAMETER(steer, Row("Steer", "%", percent, 0, Group::steering, STORE_AS(flight.steering.amount, value / 100),
    "How much the wasp obeys you rather than wander."))
PARAMETER(steerBy, Row("Steer By", "", oneOf(steerSources, 2), 0, Group::steering, STORE(flight.steering.by),
    "What steers: a drag in the view, the notes that you play, the audio coming in, or a path."))
PARAMETER(steerX, Row("Steer X", "%", linear(-100, 100), 0, Group::steering, STORE_AS(flight.steering.x, value / 100),
    "Where the pointer leads the wasp, across. Dragging the wasp moves it."))
PARAMETER(steerY, Row("Steer Y", "%", linear(-100, 100), 0, Group::steering, STORE_AS(flight.steering.y, value / 100),
    "Where the pointer leads the wasp, up and down. Dragging the wasp moves it."))
PARAMETER(steerDimensionX, Row("X Dimension", "dim", dimension, 1, Group::steering,
    STORE_AS(flight.steering.dimensionX, value - 1), "The dimension that Steer X, pitch and the path's X move."))
PARAMETER(steerDimensionY, Row("Y Dimension", "dim", dimension, 2, Group::steering,
    STORE_AS(flight.steering.dimensionY, value - 1), "The dimension that Steer Y, velocity and the path's Y move."))
PARAMETER(audioSensitivity, Row("Sensitivity", "%", percent, 50, Group::steering,
    STORE_AS(flight.steering.audioSensitivity, value / 100), "How quiet a sound can push and turn the wasp."))

PARAMETER(clock, Row("Clock", "", oneOf(clocks, 2), 0, Group::clock, STORE(clock.mode),
    "Song gives the same take at the same bar, Free flies on, Loop repeats some bars, and Note restarts at a note."))
PARAMETER(tempo, Row("Tempo", "bpm", logarithmic(20, 400), 120, Group::clock, STORE(clock.tempo),
    "The tempo when the host gives none.").shared())
PARAMETER(sync, Row("Sync All", "", toggle, 0, Group::clock, STORE(clock.syncAll),
    "Gives lines, turns and speed all in note values, so that the take holds at any tempo."))
PARAMETER(syncLines, Row("Sync Lines", "", toggle, 0, Group::clock, STORE(clock.syncLines),
    "Gives the time between lines as a note value."))
PARAMETER(lineNote, Row("Line Note", "", noteValue, note("1/64"), Group::clock, STORE_AS(clock.lineBeats, beats(value)),
    "The time between lines when synced. A long one makes a sample-and-hold."))
PARAMETER(syncPoint, Row("Sync Point", "", toggle, 0, Group::clock, STORE(clock.syncPoint),
    "Makes the wasp turn on the beat."))
PARAMETER(pointNote, Row("Point Note", "", noteValue, note("1/4"), Group::clock,
    STORE_AS(clock.pointBeats, beats(value)), "The time between the wasp's turns when synced."))
PARAMETER(syncSpeed, Row("Sync Speed", "", toggle, 0, Group::clock, STORE(clock.syncSpeed),
    "Makes the flight speed up and slow down with the tempo."))
PARAMETER(speedNote, Row("Speed Note", "", oneOf(std::span(noteValueNames).first(21)), note("1/4"), Group::clock,
    STORE_AS(clock.swarmSecondBeats, beats(value)), "How long one swarm second takes when synced. Shorter is faster."))
PARAMETER(loopBars, Row("Loop Bars", "bars", logarithmic(0.25, 64), 4, Group::clock, STORE(clock.loopBars),
    "The length of the loop: a quarter or half of a bar, or the nearest whole number of bars.")
    .snappedBy(wholeLoopBars))
PARAMETER(mutate, Row("Mutate", "%", percent, 0, Group::clock, STORE_AS(clock.mutate, value / 100),
    "How much the loop changes each time round, from not at all to always new.")
    .when(IF(settings.clock.mode == ClockMode::loop)))
PARAMETER(noteTrigger, Row("Note Trigger", "", oneOf(noteTriggers), 0, Group::clock, STORE(clock.noteTrigger),
    "Whether every note restarts the flight, or only the first of a legato run."))
PARAMETER(freeze, Row("Freeze", "", toggle, 0, Group::clock, STORE(clock.freeze),
    "Holds the swarm where it is.").shared())
PARAMETER(restart, Row("Restart", "", toggle, 0, Group::clock, STORE(clock.restart),
    "Starts the flight again each time that it is switched on.").shared())

PARAMETER(autoLevel, Row("Auto Level", "", toggle, {0, 1}, Group::line, STORE(flight.autoLevel),
    "Holds the swing steady before Rectify and Gain, whatever the other knobs do. A Gain of 5 then just fills the line.")
    .since(2))
PARAMETER(gain, Row("Gain", "x", bipolar(1000, 0.5), {10, 5}, Group::line, STORE(lanes.line.gain),
    "Scales the swarm's average into the line, which clips at 0 and 255.").classic("gain"))
PARAMETER(abs, Row("Abs", "", toggle, 0, Group::line, STORE(lanes.line.abs),
    "Folds the negative half of each swing upward, before the gain.").classic("abs"))
PARAMETER(offset, Row("Offset", "steps", linear(-255, 510), {0, 127.5}, Group::line, STORE(lanes.line.offset),
    "Added after the gain. 127.5 puts the middle of the flight in the middle of the line."))
PARAMETER(linesPerSecond, Row("Lines per Second", "/s", logarithmic(0.1, maxLinesPerSecond), 32, Group::line,
    STORE(clock.linesPerSecond), "How often new values are sent.").classic("lps"))
PARAMETER(classicPasses, Row("Classic Passes", "", toggle, 0, Group::line, STORE(clock.classicPasses),
    "Ties the flight's steps to the lines, as the classic stream does, so that the line rate changes the flight."))

PARAMETER(amount, Row("Amount", "%", percent, 100, Group::output, STORE_AS(lanes.amount, value / 100),
    "Fades every lane toward its rest value."))
PARAMETER(jumpGlide, Row("Jump Glide", "ms", logarithmic(0, 2000, 50), {0, 250}, Group::output,
    STORE_AS(clock.jumpGlideSeconds, value / 1000),
    "How long the lanes take to ease over a jump: a DAW loop's seam, a locate, a preset, a scene or a new seed.")
    .shared().since(2))
PARAMETER(midiRate, Row("MIDI Budget", "/s", logarithmic(10, 100000), 900, Group::output,
    STORE(lanes.midiMessagesPerSecond),
    "The most MIDI messages sent in a second. Up to 1,000 is safe for a DIN cable.").shared())

// A preset keeps these under "notes", without the first word of their keys.
PARAMETER(notesOn, Row("Notes", "", toggle, 0, Group::notes, STORE(notes.on),
    "Lets the first gnats each play a part, on MIDI out, the built-in voice and a synth inside.").since(2))
PARAMETER(notesParts, Row("Parts", "", whole(1, maxSoloists), 3, Group::notes, STORE(notes.parts),
    "How many gnats play, one note at a time each. The first plays lowest.").since(2))
PARAMETER(notesRoot, Row("Root", "", roots, 0, Group::notes, STORE(notes.tonality.root),
    "The first note of the scale, for the parts and for Auto-play's chord.").since(2))
PARAMETER(notesScale, Row("Scale", "", oneOf(scaleNames, 16), 1, Group::notes, STORE(notes.tonality.scale),
    "The notes that the parts and Auto-play's chord keep to.").since(2))
PARAMETER(notesFocus, Row("Focus", "%", percent, 0, Group::notes, STORE_SHARE(notes.focus),
    "Narrows the scale, down to the fifth and then the root. While you hold keys, it narrows it to those.").since(2))
PARAMETER(notesOctave, Row("Octave", "", whole(0, 7), 3, Group::notes, STORE(notes.octave),
    "The octave of the lowest note. Middle C is in octave 4.").since(2))
PARAMETER(notesRange, Row("Range", "st", whole(12, 60), 24, Group::notes, STORE(notes.rangeSemitones),
    "From the lowest note to the highest, in semitones.").since(2))
PARAMETER(notesLeaps, Row("Leaps", "%", percent, 30, Group::notes, STORE_SHARE(notes.leaps),
    "At 0 a part moves only as its gnat does. More plays figures around it.").since(2))
PARAMETER(notesKeys, Row("Your Keys", "", oneOf(keyRoles, 2), 1, Group::notes, STORE(notes.keys),
    "Whether the parts follow the keys that you hold, and whether those sound as well.").since(2))
PARAMETER(notesRhythm, Row("Rhythm", "", oneOf(rhythms, 4), 0, Group::notes, STORE(notes.rhythm),
    "What strikes the notes: the grid, the wasp's turns, hits in Guard or deliveries in Forage.").since(2))
PARAMETER(notesGrid, Row("Grid", "", steps.range(), steps.indexOf("1/8"), Group::notes,
    STORE_AS(notes.stepBeats, steps.beatsOf(value)), "The length of a step.").since(2))
PARAMETER(notesOnGrid, Row("On Grid", "", toggle, 1, Group::notes, STORE(notes.eventsWait),
    "Makes a turn, hit or delivery wait for the next step.").when(IF(settings.notes.rhythm != NoteRhythm::grid)).since(2))
PARAMETER(notesDensity, Row("Density", "%", percent, 50, Group::notes, STORE_SHARE(notes.density),
    "How many of the steps each part plays, strong beats first. At an event, how many parts join in.").since(2))
PARAMETER(notesSwing, Row("Swing", "%", linear(50, 75), 50, Group::notes, STORE_SHARE(notes.swing),
    "Makes every other step late. 67% is a triplet feel.").since(2))
PARAMETER(notesRests, Row("Rests", "%", percent, 40, Group::notes, STORE_SHARE(notes.rests),
    "Makes a part busy while its gnat is fast, and silent while it is slow.")
    .when(IF(settings.notes.rhythm == NoteRhythm::grid)).since(2))
PARAMETER(notesLength, Row("Length", "steps", logarithmic(0.1, 16), 0.9, Group::notes, STORE(notes.lengthSteps),
    "How long a note lasts, unless the part's next comes first.").since(2))
PARAMETER(notesVelocity, Row("Velocity", "", whole(1, 127), 90, Group::notes, STORE(notes.velocity),
    "How hard the notes are played.").since(2))
PARAMETER(notesDynamics, Row("Dynamics", "%", percent, 50, Group::notes, STORE_SHARE(notes.dynamics),
    "How much the gnat, and the beat, vary each note's velocity and length.").since(2))
PARAMETER(notesPitchMutate, Row("Pitch Mutate", "%", percent, 0, Group::notes, STORE_SHARE(notes.pitchMutation),
    "On the Loop clock, how many of the pitches change each time round. The rhythm stays.")
    .when(IF(settings.clock.mode == ClockMode::loop)).since(2))
PARAMETER(notesRhythmMutate, Row("Rhythm Mutate", "%", percent, 0, Group::notes, STORE_SHARE(notes.rhythmMutation),
    "On the Loop clock, how many of the steps are decided anew each time round. The pitches stay.")
    .when(IF(settings.clock.mode == ClockMode::loop)).since(2))
PARAMETER(notesDimension, Row("Pitch Dimension", "", dimension, 1, Group::notes, STORE_AS(notes.dimension, value - 1),
    "The dimension that gives pitch. The next two give velocity and length, and the built-in voice's pan and level.")
    .since(2))
PARAMETER(notesChannel, Row("Notes Channel", "", whole(1, 16), 1, Group::notes, STORE(notes.channel),
    "The MIDI channel of the parts or the first of them, of Auto-play and of the window's keys.").shared().since(2))
PARAMETER(notesChannelEach, Row("Channel Each", "", toggle, 0, Group::notes, STORE(notes.channelEach),
    "Gives each further part the next channel up, for an instrument of its own.").shared().since(2))
PARAMETER(notesCv, Row("Notes CV", "", oneOf(cvPairs), 0, Group::notes, STORE_AS(notes.firstCv, value - 1),
    "The CV outputs of the first part's pitch and gate, once CV is on in Setup. A lane on either gives way.")
    .shared().since(2))
PARAMETER(notesCvParts, Row("CV Parts", "", whole(1, cvOutputCount / 2.0), 1, Group::notes, STORE(notes.cvParts),
    "How many parts have CV. Each takes the next two outputs.").when(IF(settings.notes.firstCv >= 0))
    .shared().since(2))

PARAMETER(chordShape, Row("Chord", "", oneOf(chordShapes, 4), 2, Group::chord, STORE(chord.shape),
    "What Auto-play plays while Notes is off, on the Root and Scale of the Notes page.").since(2))
PARAMETER(chordOctave, Row("Chord Octave", "", whole(1, 6), 3, Group::chord, STORE(chord.octave),
    "The octave of the chord's lowest note. Middle C is in octave 4.").since(2))
PARAMETER(chordEvery, Row("Chord Every", "", repeats.range(), repeats.indexOf("4/1"), Group::chord,
    STORE_AS(chord.everyBeats, repeats.beatsOf(value)), "How often the chord is struck again.").since(2))
PARAMETER(chordArpeggio, Row("Arpeggio", "", toggle, 0, Group::chord, STORE(chord.arpeggio),
    "Plays the chord's notes in turn, up and down.").since(2))

PARAMETER(waveform, Row("Waveform", "", oneOf(waveforms, 4), 0, Group::voice, STORE(sound.waveform),
    "The wave of the built-in voice's oscillators.").since(2))
PARAMETER(smear, Row("Smear", "%", percent, 35, Group::voice, STORE_SHARE(sound.smear),
    "How far a gnat that strays pulls its oscillator out of tune, from a chorus to a cloud.").since(2))
PARAMETER(width, Row("Width", "%", percent, 80, Group::voice, STORE_SHARE(sound.width),
    "How far a gnat that strays carries its oscillator to the left or right.").since(2))
PARAMETER(tune, Row("Tune", "st", linear(-12, 12), 0, Group::voice, STORE(sound.tuneSemitones),
    "Moves the built-in voice's pitch, in semitones.").since(2))
PARAMETER(attack, Row("Attack", "ms", logarithmic(1, 10000), 30, Group::voice, STORE_AS(sound.attackSeconds, value / 1000),
    "How long a note takes to rise.").since(2))
PARAMETER(decay, Row("Decay", "ms", logarithmic(10, 10000), 800, Group::voice, STORE_AS(sound.decaySeconds, value / 1000),
    "How long a note takes to fall to Sustain.").since(2))
PARAMETER(sustain, Row("Sustain", "%", percent, 80, Group::voice, STORE_SHARE(sound.sustain),
    "The level of a note while it is held.").since(2))
PARAMETER(release, Row("Release", "ms", logarithmic(10, 10000), 600, Group::voice,
    STORE_AS(sound.releaseSeconds, value / 1000), "How long a note takes to die away once it is let go.").since(2))

PARAMETER(filterType, Row("Filter", "", oneOf(filterTypes, 3), 0, Group::effects, STORE(sound.filterType),
    "Whether the filter lets through what is below Cutoff, around it or above it.").since(2))
PARAMETER(cutoff, Row("Cutoff", "Hz", logarithmic(20, 20000), {20000, 1500}, Group::effects, STORE(sound.cutoffHertz),
    "Where the filter cuts. A low filter at the top of the knob lets everything through.").since(2))
PARAMETER(resonance, Row("Resonance", "%", percent, {0, 30}, Group::effects, STORE_SHARE(sound.resonance),
    "How much the filter rings at its Cutoff.").since(2))
PARAMETER(drive, Row("Drive", "%", percent, 0, Group::effects, STORE_SHARE(sound.drive),
    "Overloads the filtered sound, from warmth to fuzz.").since(2))
PARAMETER(volume, Row("Volume", "dB", linear(SoundSettings::silentDecibels, 12), 0, Group::effects,
    STORE(sound.volumeDecibels), "The level before the delay and the reverb. At the bottom it is silent.").since(2))
PARAMETER(pan, Row("Pan", "%", linear(-100, 100), 0, Group::effects, STORE_SHARE(sound.pan),
    "From left to right.").since(2))
PARAMETER(delay, Row("Delay", "%", percent, 0, Group::effects, STORE_SHARE(sound.delay),
    "How much is sent to the delay. Echoes ring on when it is turned down.").since(2))
PARAMETER(delayTime, Row("Delay Time", "", delays.range(), delays.indexOf("1/8D"), Group::effects,
    STORE_AS(sound.delayBeats, delays.beatsOf(value)), "The time between echoes.").since(2))
PARAMETER(feedback, Row("Feedback", "%", percent, 40, Group::effects, STORE_SHARE(sound.feedback),
    "How much of each echo comes round again.").since(2))
PARAMETER(reverb, Row("Reverb", "%", percent, {0, 25}, Group::effects, STORE_SHARE(sound.reverb),
    "How much is sent to the reverb.").since(2))
PARAMETER(reverbTime, Row("Reverb Time", "s", logarithmic(0.3, 30), 3, Group::effects, STORE(sound.reverbSeconds),
    "How long the reverb takes to die away.").since(2))

PARAMETER(fly, Row("Fly", "", toggle, 1, Group::captures, STORE(captures.flies),
    "Flies between the captured sounds. Off, the knobs go back to where you left them, to be edited.").since(2))
PARAMETER(wander, Row("Wander", "%", percent, 0, Group::captures, STORE_SHARE(captures.wander),
    "From visiting each captured sound as it is, to wandering among them with each knob on a way of its own.").since(2))
PARAMETER(knobLag, Row("Knob Lag", "ms", logarithmic(0, maxSmoothingMilliseconds, 100), 600, Group::captures,
    STORE(captures.lagMilliseconds), "How long the slowest knobs take to follow the swarm to a sound.").since(2))
PARAMETER(overshoot, Row("Overshoot", "%", percent, 40, Group::captures, STORE_SHARE(captures.overshoot),
    "How far the eager knobs swing past a sound. None goes beyond the places that were captured.").since(2))

PARAMETER(scene, Row("Scene", "", whole(1, maxScenes), 1, Group::scenes, STORE_AS(scenes.scene, value - 1),
    "The scene to play. An empty one stands for the stored scene before it.").since(2))
PARAMETER(morphTo, Row("Morph To", "", whole(1, maxScenes), 2, Group::scenes, STORE_AS(scenes.morphTo, value - 1),
    "The scene that Morph blends in.").since(2))
PARAMETER(morph, Row("Morph", "%", percent, 0, Group::scenes, STORE_SHARE(scenes.morph),
    "Blends the playing scene with another. Automate it for a build-up that is the same on every bounce.").since(2))
PARAMETER(switchOn, Row("Switch On", "", oneOf(switchPoints, 3), 0, Group::scenes, STORE(scenes.switchOn),
    "Whether a scene waits for the next bar or the next beat, or takes over at once.").since(2))
