## The position in the terminal

picture-day = Day { $day }. The narrator is on { $letter }.
picture-goal =
    { $done ->
        [true] { "[x]" }
       *[false] { "[ ]" }
    } { $goal }, before { $deadline }. { $progress }
picture-hero = { $hero } on { $space } (next to { $neighbours }): { LIST($facts, type: "commas") }
picture-hour = hour { $hour }
picture-day-ended = day ended
picture-goods = { $strength } strength, { $willpower } willpower, { $gold } gold
picture-markers = Time markers: { LIST($parts, type: "commas") }
picture-retired = retired
picture-creatures = Creatures: { LIST($parts, type: "commas") }
picture-figures = Figures: { LIST($parts, type: "commas") }
picture-piece = { $name } { $space }
picture-tokens = Tokens: { LIST($parts, type: "commas") }
picture-token = { $item } on { $space }
picture-fog = Fog: { LIST($parts, type: "commas") }
picture-known-fog = { $space } ({ $face })
picture-wells = Full wells: { LIST($parts, type: "commas") }
picture-marches = At sunrise: { LIST($parts, type: "commas") }
picture-others = Open to the other heroes: { LIST($parts, type: "commas") }
