# Written by 'asid completion bash'.

_asid_spec() {
  case $1 in
    '') first='roll chargen fear attack heal shop show fight damage award gear rules validate undo redo run completion fudge aoa arcade stress'
      options='--help --version'
      valued='' ;;
    'roll') first='agi alien-weapons animal-handling appearance arcane-lore archaic-weapons athletics awareness ballistics bartering beast-lore cha con constitution cooking deception dex dexterity diplomacy discipline endurance first-aid guns hand-to-hand health heavy-weapons insight int intelligence intimidation investigation knowledge lockpicking luck maintenance melee melee-combat melee-weapons navigation per perception performance personality persuasion small-arms stealth str strength tactics tech-lore tracking unarmed-combat vehicles wil wisdom'
      options='--count --mod --spirit --against --difficulty --luck --pool --limb --strenuous --vs --who --odds --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --help'
      valued='--count --mod --against --difficulty --luck --pool --limb --vs --who --dice --seed -o --output --table --rules' ;;
    'chargen') first=''
      options='--game --name --count --method --set --assign --template --coins --train --fear --fear-factor --armor --npc --country --setting --level --monster --power --speciality --random --attribute-points --skill-points --dice --seed -o --output --force -q --quiet --json --yaml --table --rules --help'
      valued='--game --name --count --method --set --assign --template --coins --train --fear --fear-factor --armor --country --setting --level --power --speciality --attribute-points --skill-points --dice --seed -o --output --table --rules' ;;
    'fear') first='personal hide'
      options='--horror --mod --spirit --who --odds --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --help'
      valued='--horror --mod --who --dice --seed -o --output --table --rules' ;;
    'attack') first=''
      options='--target --weapon --shots --mod --spirit --target-spirit --called --weak-point --cleave --blast --damage --ranged --luck --luck-damage --fate --kind --skill --limb --aim --brutal --item --value --pool --take --injury --who --odds --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --help'
      valued='--target --weapon --shots --mod --cleave --blast --damage --luck --luck-damage --kind --skill --limb --aim --item --value --pool --take --injury --who --dice --seed -o --output --table --rules' ;;
    'heal') first=''
      options='--first-aid --medic --days --no-sleep --no-food --mod --spirit --patient-spirit --points --stamina --mana --refill --pool --injury --who --odds --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --help'
      valued='--medic --days --mod --points --stamina --mana --pool --injury --who --dice --seed -o --output --table --rules' ;;
    'shop') first='list buy sell'
      options='--help'
      valued='' ;;
    'shop list') first=''
      options='--kind --affordable --usable --max-price --game --who --seed -q --quiet --json --table --rules --help'
      valued='--kind --max-price --game --who --seed --table --rules' ;;
    'shop buy') first='knife club axe sword broadsword spear staff sling bow crossbow javelin throwing-knife revolver auto-pistol smg shotgun-dbl-barrel shotgun-pump shotgun-auto 22-rifle hunting-rifle auto-rifle assault-rifle lmg rocket-launcher grenade-launcher multi-shot-grenade-launcher anti-materiel-rifle flamethrower minigun zal-illar-plasma-pistol zal-ankar-plasma-rifle mitum-gisema-heavy-plasma mir-coilgun masatum-laser-rifle gesamaru-gatling-laser leather-jacket scrap-armor riot-armor aralia-carapace torch lantern flashlight backpack frame-pack satchel rope rations bow-ammo crossbow-ammo revolver-ammo auto-pistol-ammo smg-ammo shotgun-dbl-barrel-ammo shotgun-pump-ammo shotgun-auto-ammo 22-rifle-ammo hunting-rifle-ammo auto-rifle-ammo assault-rifle-ammo lmg-ammo grenade-launcher-ammo multi-shot-grenade-launcher-ammo anti-materiel-rifle-ammo flamethrower-ammo minigun-ammo zal-illar-plasma-pistol-ammo zal-ankar-plasma-rifle-ammo mitum-gisema-heavy-plasma-ammo mir-coilgun-ammo masatum-laser-rifle-ammo gesamaru-gatling-laser-ammo'
      options='--barter --mod --spirit --price --country --who --odds --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --help'
      valued='--mod --price --country --who --dice --seed -o --output --table --rules' ;;
    'shop sell') first='knife club axe sword broadsword spear staff sling bow crossbow javelin throwing-knife revolver auto-pistol smg shotgun-dbl-barrel shotgun-pump shotgun-auto 22-rifle hunting-rifle auto-rifle assault-rifle lmg rocket-launcher grenade-launcher multi-shot-grenade-launcher anti-materiel-rifle flamethrower minigun zal-illar-plasma-pistol zal-ankar-plasma-rifle mitum-gisema-heavy-plasma mir-coilgun masatum-laser-rifle gesamaru-gatling-laser leather-jacket scrap-armor riot-armor aralia-carapace torch lantern flashlight backpack frame-pack satchel rope rations bow-ammo crossbow-ammo revolver-ammo auto-pistol-ammo smg-ammo shotgun-dbl-barrel-ammo shotgun-pump-ammo shotgun-auto-ammo 22-rifle-ammo hunting-rifle-ammo auto-rifle-ammo assault-rifle-ammo lmg-ammo grenade-launcher-ammo multi-shot-grenade-launcher-ammo anti-materiel-rifle-ammo flamethrower-ammo minigun-ammo zal-illar-plasma-pistol-ammo zal-ankar-plasma-rifle-ammo mitum-gisema-heavy-plasma-ammo mir-coilgun-ammo masatum-laser-rifle-ammo gesamaru-gatling-laser-ammo'
      options='--price --country --who --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --help'
      valued='--price --country --who --dice --seed -o --output --table --rules' ;;
    'show') first=''
      options='--sheets --html --who --seed -q --quiet --json --table --rules --help'
      valued='--who --seed --table --rules' ;;
    'fight') first='start round status extinguish end auto'
      options='--help'
      valued='' ;;
    'fight start') first=''
      options='--personal-fears --spirit-on --vs --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --help'
      valued='--spirit-on --vs --dice --seed -o --output --table --rules' ;;
    'fight round') first=''
      options='--spirit-on --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --help'
      valued='--spirit-on --dice --seed -o --output --table --rules' ;;
    'fight status') first=''
      options='--seed -q --quiet --json --table --rules --help'
      valued='--seed --table --rules' ;;
    'fight extinguish') first=''
      options='--by --mod --spirit --who --odds --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --help'
      valued='--by --mod --who --dice --seed -o --output --table --rules' ;;
    'fight end') first=''
      options='--spirit-on --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --help'
      valued='--spirit-on --dice --seed -o --output --table --rules' ;;
    'fight auto') first=''
      options='--runs --min-win --max-death --party-targets --foe-targets --spirit-on --personal-fears --jobs --vs --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --help'
      valued='--runs --min-win --max-death --party-targets --foe-targets --spirit-on --jobs --vs --dice --seed -o --output --table --rules' ;;
    'damage') first=''
      options='--plasma --laser --flame --spirit --fate --pool --take --injury --who --odds --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --help'
      valued='--pool --take --injury --who --dice --seed -o --output --table --rules' ;;
    'award') first=''
      options='--coins --spirit --train --money --country --fame --pool --who --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --help'
      valued='--coins --spirit --train --money --country --fame --pool --who --dice --seed -o --output --table --rules' ;;
    'gear') first='add drop give wield reload setup'
      options='--help'
      valued='' ;;
    'gear add') first='knife club axe sword broadsword spear staff sling bow crossbow javelin throwing-knife revolver auto-pistol smg shotgun-dbl-barrel shotgun-pump shotgun-auto 22-rifle hunting-rifle auto-rifle assault-rifle lmg rocket-launcher grenade-launcher multi-shot-grenade-launcher anti-materiel-rifle flamethrower minigun zal-illar-plasma-pistol zal-ankar-plasma-rifle mitum-gisema-heavy-plasma mir-coilgun masatum-laser-rifle gesamaru-gatling-laser leather-jacket scrap-armor riot-armor aralia-carapace torch lantern flashlight backpack frame-pack satchel rope rations bow-ammo crossbow-ammo revolver-ammo auto-pistol-ammo smg-ammo shotgun-dbl-barrel-ammo shotgun-pump-ammo shotgun-auto-ammo 22-rifle-ammo hunting-rifle-ammo auto-rifle-ammo assault-rifle-ammo lmg-ammo grenade-launcher-ammo multi-shot-grenade-launcher-ammo anti-materiel-rifle-ammo flamethrower-ammo minigun-ammo zal-illar-plasma-pistol-ammo zal-ankar-plasma-rifle-ammo mitum-gisema-heavy-plasma-ammo mir-coilgun-ammo masatum-laser-rifle-ammo gesamaru-gatling-laser-ammo'
      options='--weight --value --who --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --help'
      valued='--weight --value --who --dice --seed -o --output --table --rules' ;;
    'gear drop') first='knife club axe sword broadsword spear staff sling bow crossbow javelin throwing-knife revolver auto-pistol smg shotgun-dbl-barrel shotgun-pump shotgun-auto 22-rifle hunting-rifle auto-rifle assault-rifle lmg rocket-launcher grenade-launcher multi-shot-grenade-launcher anti-materiel-rifle flamethrower minigun zal-illar-plasma-pistol zal-ankar-plasma-rifle mitum-gisema-heavy-plasma mir-coilgun masatum-laser-rifle gesamaru-gatling-laser leather-jacket scrap-armor riot-armor aralia-carapace torch lantern flashlight backpack frame-pack satchel rope rations bow-ammo crossbow-ammo revolver-ammo auto-pistol-ammo smg-ammo shotgun-dbl-barrel-ammo shotgun-pump-ammo shotgun-auto-ammo 22-rifle-ammo hunting-rifle-ammo auto-rifle-ammo assault-rifle-ammo lmg-ammo grenade-launcher-ammo multi-shot-grenade-launcher-ammo anti-materiel-rifle-ammo flamethrower-ammo minigun-ammo zal-illar-plasma-pistol-ammo zal-ankar-plasma-rifle-ammo mitum-gisema-heavy-plasma-ammo mir-coilgun-ammo masatum-laser-rifle-ammo gesamaru-gatling-laser-ammo'
      options='--who --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --help'
      valued='--who --dice --seed -o --output --table --rules' ;;
    'gear give') first='knife club axe sword broadsword spear staff sling bow crossbow javelin throwing-knife revolver auto-pistol smg shotgun-dbl-barrel shotgun-pump shotgun-auto 22-rifle hunting-rifle auto-rifle assault-rifle lmg rocket-launcher grenade-launcher multi-shot-grenade-launcher anti-materiel-rifle flamethrower minigun zal-illar-plasma-pistol zal-ankar-plasma-rifle mitum-gisema-heavy-plasma mir-coilgun masatum-laser-rifle gesamaru-gatling-laser leather-jacket scrap-armor riot-armor aralia-carapace torch lantern flashlight backpack frame-pack satchel rope rations bow-ammo crossbow-ammo revolver-ammo auto-pistol-ammo smg-ammo shotgun-dbl-barrel-ammo shotgun-pump-ammo shotgun-auto-ammo 22-rifle-ammo hunting-rifle-ammo auto-rifle-ammo assault-rifle-ammo lmg-ammo grenade-launcher-ammo multi-shot-grenade-launcher-ammo anti-materiel-rifle-ammo flamethrower-ammo minigun-ammo zal-illar-plasma-pistol-ammo zal-ankar-plasma-rifle-ammo mitum-gisema-heavy-plasma-ammo mir-coilgun-ammo masatum-laser-rifle-ammo gesamaru-gatling-laser-ammo'
      options='--to --who --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --help'
      valued='--to --who --dice --seed -o --output --table --rules' ;;
    'gear wield') first='knife club axe sword broadsword spear staff sling bow crossbow javelin throwing-knife revolver auto-pistol smg shotgun-dbl-barrel shotgun-pump shotgun-auto 22-rifle hunting-rifle auto-rifle assault-rifle lmg rocket-launcher grenade-launcher multi-shot-grenade-launcher anti-materiel-rifle flamethrower minigun zal-illar-plasma-pistol zal-ankar-plasma-rifle mitum-gisema-heavy-plasma mir-coilgun masatum-laser-rifle gesamaru-gatling-laser unarmed torch lantern flashlight backpack frame-pack satchel rope rations'
      options='--who --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --help'
      valued='--who --dice --seed -o --output --table --rules' ;;
    'gear reload') first=''
      options='--weapon --fully --who --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --help'
      valued='--weapon --who --dice --seed -o --output --table --rules' ;;
    'gear setup') first=''
      options='--weapon --who --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --help'
      valued='--weapon --who --dice --seed -o --output --table --rules' ;;
    'rules') first='checks attributes derived skills spirit fear attack bursts ammunition weapons damage healing fights shop templates house asid fudge aoa arcade stress'
      options='--game --seed -q --quiet --json --table --rules --help'
      valued='--game --seed --table --rules' ;;
    'validate') first=''
      options='--seed -q --quiet --json --table --rules --help'
      valued='--seed --table --rules' ;;
    'undo') first=''
      options='--list -q --quiet --json --table --help'
      valued='--table' ;;
    'redo') first=''
      options='--list -q --quiet --json --table --help'
      valued='--table' ;;
    'run') first=''
      options='--seed -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --help'
      valued='--seed -o --output --table --rules' ;;
    'completion') first='bash zsh fish'
      options='--help'
      valued='' ;;
    'fudge') first='refill fate'
      options='--help'
      valued='' ;;
    'fudge refill') first=''
      options='--who --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --help'
      valued='--who --dice --seed -o --output --table --rules' ;;
    'fudge fate') first=''
      options='--who --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --help'
      valued='--who --dice --seed -o --output --table --rules' ;;
    'aoa') first='cast defend run exert wait poison burn cure karma opinion exchange'
      options='--help'
      valued='' ;;
    'aoa cast') first=''
      options='--spell --mana --who --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --help'
      valued='--spell --mana --who --dice --seed -o --output --table --rules' ;;
    'aoa defend') first=''
      options='--who --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --help'
      valued='--who --dice --seed -o --output --table --rules' ;;
    'aoa run') first=''
      options='--from --damage --who --odds --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --help'
      valued='--from --damage --who --dice --seed -o --output --table --rules' ;;
    'aoa exert') first=''
      options='--minutes --seconds --skill --push --health-lost --who --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --help'
      valued='--minutes --seconds --skill --health-lost --who --dice --seed -o --output --table --rules' ;;
    'aoa wait') first=''
      options='--minutes --seconds --who --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --help'
      valued='--minutes --seconds --who --dice --seed -o --output --table --rules' ;;
    'aoa poison') first=''
      options='--every --name --who --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --help'
      valued='--every --name --who --dice --seed -o --output --table --rules' ;;
    'aoa burn') first=''
      options='--who --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --help'
      valued='--who --dice --seed -o --output --table --rules' ;;
    'aoa cure') first=''
      options='--limb --who --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --help'
      valued='--limb --who --dice --seed -o --output --table --rules' ;;
    'aoa karma') first=''
      options='--good --law --who --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --help'
      valued='--good --law --who --dice --seed -o --output --table --rules' ;;
    'aoa opinion') first=''
      options='--who --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --help'
      valued='--who --dice --seed -o --output --table --rules' ;;
    'aoa exchange') first=''
      options='--country --to --who --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --help'
      valued='--country --to --who --dice --seed -o --output --table --rules' ;;
    'arcade') first='buy power speciality level audit'
      options='--help'
      valued='' ;;
    'arcade buy') first=''
      options='--who --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --help'
      valued='--who --dice --seed -o --output --table --rules' ;;
    'arcade power') first=''
      options='--who --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --help'
      valued='--who --dice --seed -o --output --table --rules' ;;
    'arcade speciality') first=''
      options='--who --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --help'
      valued='--who --dice --seed -o --output --table --rules' ;;
    'arcade level') first=''
      options='--to --who --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --help'
      valued='--to --who --dice --seed -o --output --table --rules' ;;
    'arcade audit') first=''
      options='--who --seed -q --quiet --json --table --rules --help'
      valued='--who --seed --table --rules' ;;
    'stress') first='end'
      options='--help'
      valued='' ;;
    'stress end') first=''
      options='--who --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --help'
      valued='--who --dice --seed -o --output --table --rules' ;;
    *) return 1 ;;
  esac
}

_asid_values() {
  case $1 in
    --weapon) choices='knife club axe sword broadsword spear staff sling bow crossbow javelin throwing-knife revolver auto-pistol smg shotgun-dbl-barrel shotgun-pump shotgun-auto 22-rifle hunting-rifle auto-rifle assault-rifle lmg rocket-launcher grenade-launcher multi-shot-grenade-launcher anti-materiel-rifle flamethrower minigun zal-illar-plasma-pistol zal-ankar-plasma-rifle mitum-gisema-heavy-plasma mir-coilgun masatum-laser-rifle gesamaru-gatling-laser unarmed' ;;
    --template) choices='villager scavenger hunter medic bandit hound stalker brute aralia-scout aralia-soldier' ;;
    --game) choices='asid fudge aoa arcade stress' ;;
    --method) choices='roll in-order points' ;;
    --table) choices='simple plain markdown html csv tsv latex github pipe psql presto grid simple_grid rounded_grid fancy_grid outline rounded_outline' ;;
    --party-targets) choices='spread weakest strongest random' ;;
    --foe-targets) choices='spread weakest strongest random' ;;
    --spirit-on) choices='fear tactics beast-lore attack fire survival ammunition all' ;;
    --setting) choices='ajsalium necronomicon galaxtar' ;;
    --pool) choices='physical mental social' ;;
    --take) choices='minor moderate severe critical' ;;
  esac
}

# Takes the word being typed and those before it. Leaves `choices` empty where a file goes.
_asid_choices() {
  local current=$1 verb= word= pending= first= options= valued=
  shift
  _asid_spec ''
  for word in "$@"; do
    if [[ -n $pending ]]; then
      pending=
    elif [[ $word == -?* ]]; then
      [[ " $valued " == *" $word "* ]] && pending=$word
    elif _asid_spec "${verb:+$verb }$word"; then
      verb="${verb:+$verb }$word"
    else
      first=
    fi
  done
  if [[ -n $pending ]]; then
    _asid_values "$pending"
  elif [[ $current == -* ]]; then
    choices=$options
  else
    choices=$first
  fi
}

_asid() {
  local choices= current=${COMP_WORDS[COMP_CWORD]}
  _asid_choices "$current" "${COMP_WORDS[@]:1:COMP_CWORD-1}"
  COMPREPLY=($(compgen -W "$choices" -- "$current"))
}
complete -o default -F _asid asid
