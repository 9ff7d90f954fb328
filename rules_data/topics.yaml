# What `asid rules` says of every game. A topic with no `about` is only for the games that have one
# of that name, and its lines follow theirs.
fights:
  house:
    - The turn is that of the first in the order who can act and has not. An action ends it, and a
      move does not. The order is fixed at the start.
    - "The ground is a line. Melee reaches {melee_reach} feet, and an attacker first closes as far
       as they can move. A ranged attack reaches any distance."
    - "Whoever flees runs their whole move each turn. At {fled_at} feet from every standing enemy
       they have fled, and are out of the fight."
    - A newcomer stands with their own side, and acts when their place in the order next comes.
    - A side is beaten when none of it is left standing in the fight. At the end, those of the party
      who fled come back.
automatic:
  house:
    - The sides start 0 feet apart unless you give a distance. Lots settle the last ties in the order.
    - Fighters pair off by lot, and keep a target while it stands and can be reached. They give no
      ground except as said here, or to flee; on an endless line, backing away would always win.
    - "A fight is a draw once nobody can be hurt, or after {draw_after_rounds} rounds."
conditions:
  about: States that you name yourself, such as blinded
  aliases: [condition]
  house:
    - A condition's mod applies to all of its bearer's rolls, and its defense to attacks on them.
    - Its rounds run down at the end of its bearer's turn, and it ends with the fight. One with no
      rounds stays until you remove it.
house:
  about: Changing the rules, for good or for one command
  aliases: [house rules]
  house:
    - Name a YAML file with --rules or ASID_RULES, or keep asid-rules.yaml in the current folder.
    - "It may set any key that a topic lists, as in 'starting_coins: 300'."
    - "It may add to or change the entries of a table, as in
       'gear: {Crowbar: {value: 12, weight: 4}}'."
    - "Keys for A Song in the Dark stand at the top. Another game's go under its name: fudge, aoa,
       arcade or stress."
    - "--house KEY=VALUE sets one rule for one command, with dots for depth. It and --rules may be
       repeated, and the later wins."
