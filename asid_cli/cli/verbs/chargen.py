"""`asid chargen`."""

from typing import Annotated

from asid_cli.cli.job import Flags, Job, Reply
from asid_cli.cli.options import SAVE, Country, Text, Train, command, number, option
from asid_cli.cli.output import watched
from asid_cli.cli.play import conclude, options_for, scene_for
from asid_cli.cli.stage import Stage
from asid_cli.core.character import MAX_CAST
from asid_cli.core.creation import distinct_names
from asid_cli.core.names import fold
from asid_cli.core.readers import text
from asid_cli.core.records import given
from asid_cli.core.scene import Result
from asid_cli.files.rulebook import MAIN_GAME, shipped

Power = Annotated[
    Text, option("--power", metavar="LIST", help='Class powers and costs: "Cleave=2".', hidden=True)
]
Speciality = Annotated[
    Text, option("--speciality", metavar="LIST", help='Specialities: "Occult=3".', hidden=True)
]


@command(SAVE | {"dice"})
def chargen(
    flags: Flags,
    game: Annotated[
        Text, option("--game", metavar="GAME", help="asid, fudge, aoa, arcade or stress.")
    ] = None,
    name: Annotated[
        Text, option("--name", metavar="NAME", help="By default, a random one.")
    ] = None,
    count: Annotated[int | None, number("--count", "How many to make.", 1, MAX_CAST)] = None,
    method: Annotated[
        Text, option("--method", metavar="METHOD", help="roll (the default), in-order or points.")
    ] = None,
    scores: Annotated[
        Text, option("--set", metavar="LIST", help="Scores of your choice: STR=12,...")
    ] = None,
    assign: Annotated[
        Text, option("--assign", metavar="LIST", help="Where the best rolls go: DEX,PER.")
    ] = None,
    template: Annotated[
        Text, option("--template", metavar="NAME", help="One of 'asid rules templates' (house).")
    ] = None,
    coins: Annotated[int | None, number("--coins", "Starting coins.")] = None,
    train: Train = None,
    fear: Annotated[Text, option("--fear", metavar="TEXT", help="A personal fear.")] = None,
    fear_factor: Annotated[int | None, number("--fear-factor", "Its Fear Factor.", 0, 1000)] = None,
    armor: Annotated[int | None, number("--armor", "Adds to Armor Class.", hidden=True)] = None,
    npc: Annotated[bool, option("--npc", help="Not a player character.", hidden=True)] = False,
    country: Country = None,
    setting: Annotated[
        Text,
        option(
            "--setting", metavar="NAME", help="Ajsalium, Necronomicon or Galaxtar.", hidden=True
        ),
    ] = None,
    level: Annotated[
        Text, option("--level", metavar="LEVEL", help="From 1/4 to 15.", hidden=True)
    ] = None,
    monster: Annotated[bool, option("--monster", help="Any level is open.", hidden=True)] = False,
    power: Power = None,
    speciality: Speciality = None,
    at_random: Annotated[
        bool, option("--random", help="Spend the points left at random.", hidden=True)
    ] = False,
    attribute_points: Annotated[
        int | None,
        number("--attribute-points", "A budget; the rest goes at random.", 0, 1000, hidden=True),
    ] = None,
    skill_points: Annotated[
        int | None,
        number("--skill-points", "A budget; the rest goes at random.", 0, 1000, hidden=True),
    ] = None,
) -> Job:
    """Make new characters. For another game's options, see 'asid GAME --help'.

    Examples:
      asid chargen --name Ivo --assign DEX,PER --fear "the dark" > ivo.yaml
      asid chargen --set STR=12,AGI=10,CON=14 --train "Stealth=10"
      asid chargen --template hound --count 3 > pack.yaml
    """
    for own in ("game", "name", "count"):
        flags.own.pop(own, None)

    def work(stage: Stage) -> Reply:
        chosen, rules = stage.rulebook[game or MAIN_GAME]
        options = options_for(chosen, chosen.create.options, flags, "chargen")
        stem = None if name is None else given(text, name, None, "--name")
        if template is not None and stem is None:
            stem = rules.templates.name(template)
        scene = scene_for(stage, flags, f"chargen {chosen.key} {fold(stem or '')}")
        stock = shipped("names.yaml") if stem is None else []
        names = distinct_names(count or 1, stem, stock, scene.whim)
        shown = watched("Making characters", names, (count or 1) * (flags.dice is None))
        made = [chosen.create.rule(scene, rules, own_name, **options) for own_name in shown]
        stage.cast.add_new(made)
        return conclude(stage, flags, scene, dict.fromkeys(made, Result("created")))

    return Job(flags, work, reads=False)
