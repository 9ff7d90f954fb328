# Written by 'asid completion fish'.

function __asid_spec -a verb part
  switch $verb
    case ''
      set -l parts \
        'roll chargen fear attack heal shop show fight damage award gear rules validate undo redo run completion fudge aoa arcade stress' \
        '--help --version' \
        ''
      string split -n -- ' ' $parts[$part]; true
    case 'roll'
      set -l parts \
        'agi alien-weapons animal-handling appearance arcane-lore archaic-weapons athletics awareness ballistics bartering beast-lore cha con constitution cooking deception dex dexterity diplomacy discipline endurance first-aid guns hand-to-hand health heavy-weapons insight int intelligence intimidation investigation knowledge lockpicking luck maintenance melee melee-combat melee-weapons navigation per perception performance personality persuasion small-arms stealth str strength tactics tech-lore tracking unarmed-combat vehicles wil wisdom' \
        '--count --mod --spirit --against --difficulty --luck --pool --limb --strenuous --vs --who --odds --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --help' \
        '--count --mod --against --difficulty --luck --pool --limb --vs --who --dice --seed -o --output --table --rules'
      string split -n -- ' ' $parts[$part]; true
    case 'chargen'
      set -l parts \
        '' \
        '--game --name --count --method --set --assign --template --coins --train --fear --fear-factor --armor --npc --country --setting --level --monster --power --speciality --random --attribute-points --skill-points --dice --seed -o --output --force -q --quiet --json --yaml --table --rules --help' \
        '--game --name --count --method --set --assign --template --coins --train --fear --fear-factor --armor --country --setting --level --power --speciality --attribute-points --skill-points --dice --seed -o --output --table --rules'
      string split -n -- ' ' $parts[$part]; true
    case 'fear'
      set -l parts \
        'personal hide' \
        '--horror --mod --spirit --who --odds --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --help' \
        '--horror --mod --who --dice --seed -o --output --table --rules'
      string split -n -- ' ' $parts[$part]; true
    case 'attack'
      set -l parts \
        '' \
        '--target --weapon --shots --mod --spirit --target-spirit --called --weak-point --cleave --blast --damage --ranged --luck --luck-damage --fate --kind --skill --limb --aim --brutal --item --value --pool --take --injury --who --odds --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --help' \
        '--target --weapon --shots --mod --cleave --blast --damage --luck --luck-damage --kind --skill --limb --aim --item --value --pool --take --injury --who --dice --seed -o --output --table --rules'
      string split -n -- ' ' $parts[$part]; true
    case 'heal'
      set -l parts \
        '' \
        '--first-aid --medic --days --no-sleep --no-food --mod --spirit --patient-spirit --points --stamina --mana --refill --pool --injury --who --odds --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --help' \
        '--medic --days --mod --points --stamina --mana --pool --injury --who --dice --seed -o --output --table --rules'
      string split -n -- ' ' $parts[$part]; true
    case 'shop'
      set -l parts \
        'list buy sell' \
        '--help' \
        ''
      string split -n -- ' ' $parts[$part]; true
    case 'shop list'
      set -l parts \
        '' \
        '--kind --affordable --usable --max-price --game --who --seed -q --quiet --json --table --rules --help' \
        '--kind --max-price --game --who --seed --table --rules'
      string split -n -- ' ' $parts[$part]; true
    case 'shop buy'
      set -l parts \
        'knife club axe sword broadsword spear staff sling bow crossbow javelin throwing-knife revolver auto-pistol smg shotgun-dbl-barrel shotgun-pump shotgun-auto 22-rifle hunting-rifle auto-rifle assault-rifle lmg rocket-launcher grenade-launcher multi-shot-grenade-launcher anti-materiel-rifle flamethrower minigun zal-illar-plasma-pistol zal-ankar-plasma-rifle mitum-gisema-heavy-plasma mir-coilgun masatum-laser-rifle gesamaru-gatling-laser leather-jacket scrap-armor riot-armor aralia-carapace torch lantern flashlight backpack frame-pack satchel rope rations bow-ammo crossbow-ammo revolver-ammo auto-pistol-ammo smg-ammo shotgun-dbl-barrel-ammo shotgun-pump-ammo shotgun-auto-ammo 22-rifle-ammo hunting-rifle-ammo auto-rifle-ammo assault-rifle-ammo lmg-ammo grenade-launcher-ammo multi-shot-grenade-launcher-ammo anti-materiel-rifle-ammo flamethrower-ammo minigun-ammo zal-illar-plasma-pistol-ammo zal-ankar-plasma-rifle-ammo mitum-gisema-heavy-plasma-ammo mir-coilgun-ammo masatum-laser-rifle-ammo gesamaru-gatling-laser-ammo' \
        '--barter --mod --spirit --price --country --who --odds --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --help' \
        '--mod --price --country --who --dice --seed -o --output --table --rules'
      string split -n -- ' ' $parts[$part]; true
    case 'shop sell'
      set -l parts \
        'knife club axe sword broadsword spear staff sling bow crossbow javelin throwing-knife revolver auto-pistol smg shotgun-dbl-barrel shotgun-pump shotgun-auto 22-rifle hunting-rifle auto-rifle assault-rifle lmg rocket-launcher grenade-launcher multi-shot-grenade-launcher anti-materiel-rifle flamethrower minigun zal-illar-plasma-pistol zal-ankar-plasma-rifle mitum-gisema-heavy-plasma mir-coilgun masatum-laser-rifle gesamaru-gatling-laser leather-jacket scrap-armor riot-armor aralia-carapace torch lantern flashlight backpack frame-pack satchel rope rations bow-ammo crossbow-ammo revolver-ammo auto-pistol-ammo smg-ammo shotgun-dbl-barrel-ammo shotgun-pump-ammo shotgun-auto-ammo 22-rifle-ammo hunting-rifle-ammo auto-rifle-ammo assault-rifle-ammo lmg-ammo grenade-launcher-ammo multi-shot-grenade-launcher-ammo anti-materiel-rifle-ammo flamethrower-ammo minigun-ammo zal-illar-plasma-pistol-ammo zal-ankar-plasma-rifle-ammo mitum-gisema-heavy-plasma-ammo mir-coilgun-ammo masatum-laser-rifle-ammo gesamaru-gatling-laser-ammo' \
        '--price --country --who --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --help' \
        '--price --country --who --dice --seed -o --output --table --rules'
      string split -n -- ' ' $parts[$part]; true
    case 'show'
      set -l parts \
        '' \
        '--sheets --html --who --seed -q --quiet --json --table --rules --help' \
        '--who --seed --table --rules'
      string split -n -- ' ' $parts[$part]; true
    case 'fight'
      set -l parts \
        'start round status extinguish end auto' \
        '--help' \
        ''
      string split -n -- ' ' $parts[$part]; true
    case 'fight start'
      set -l parts \
        '' \
        '--personal-fears --spirit-on --vs --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --help' \
        '--spirit-on --vs --dice --seed -o --output --table --rules'
      string split -n -- ' ' $parts[$part]; true
    case 'fight round'
      set -l parts \
        '' \
        '--spirit-on --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --help' \
        '--spirit-on --dice --seed -o --output --table --rules'
      string split -n -- ' ' $parts[$part]; true
    case 'fight status'
      set -l parts \
        '' \
        '--seed -q --quiet --json --table --rules --help' \
        '--seed --table --rules'
      string split -n -- ' ' $parts[$part]; true
    case 'fight extinguish'
      set -l parts \
        '' \
        '--by --mod --spirit --who --odds --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --help' \
        '--by --mod --who --dice --seed -o --output --table --rules'
      string split -n -- ' ' $parts[$part]; true
    case 'fight end'
      set -l parts \
        '' \
        '--spirit-on --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --help' \
        '--spirit-on --dice --seed -o --output --table --rules'
      string split -n -- ' ' $parts[$part]; true
    case 'fight auto'
      set -l parts \
        '' \
        '--runs --min-win --max-death --party-targets --foe-targets --spirit-on --personal-fears --jobs --vs --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --help' \
        '--runs --min-win --max-death --party-targets --foe-targets --spirit-on --jobs --vs --dice --seed -o --output --table --rules'
      string split -n -- ' ' $parts[$part]; true
    case 'damage'
      set -l parts \
        '' \
        '--plasma --laser --flame --spirit --fate --pool --take --injury --who --odds --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --help' \
        '--pool --take --injury --who --dice --seed -o --output --table --rules'
      string split -n -- ' ' $parts[$part]; true
    case 'award'
      set -l parts \
        '' \
        '--coins --spirit --train --money --country --fame --pool --who --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --help' \
        '--coins --spirit --train --money --country --fame --pool --who --dice --seed -o --output --table --rules'
      string split -n -- ' ' $parts[$part]; true
    case 'gear'
      set -l parts \
        'add drop give wield reload setup' \
        '--help' \
        ''
      string split -n -- ' ' $parts[$part]; true
    case 'gear add'
      set -l parts \
        'knife club axe sword broadsword spear staff sling bow crossbow javelin throwing-knife revolver auto-pistol smg shotgun-dbl-barrel shotgun-pump shotgun-auto 22-rifle hunting-rifle auto-rifle assault-rifle lmg rocket-launcher grenade-launcher multi-shot-grenade-launcher anti-materiel-rifle flamethrower minigun zal-illar-plasma-pistol zal-ankar-plasma-rifle mitum-gisema-heavy-plasma mir-coilgun masatum-laser-rifle gesamaru-gatling-laser leather-jacket scrap-armor riot-armor aralia-carapace torch lantern flashlight backpack frame-pack satchel rope rations bow-ammo crossbow-ammo revolver-ammo auto-pistol-ammo smg-ammo shotgun-dbl-barrel-ammo shotgun-pump-ammo shotgun-auto-ammo 22-rifle-ammo hunting-rifle-ammo auto-rifle-ammo assault-rifle-ammo lmg-ammo grenade-launcher-ammo multi-shot-grenade-launcher-ammo anti-materiel-rifle-ammo flamethrower-ammo minigun-ammo zal-illar-plasma-pistol-ammo zal-ankar-plasma-rifle-ammo mitum-gisema-heavy-plasma-ammo mir-coilgun-ammo masatum-laser-rifle-ammo gesamaru-gatling-laser-ammo' \
        '--weight --value --who --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --help' \
        '--weight --value --who --dice --seed -o --output --table --rules'
      string split -n -- ' ' $parts[$part]; true
    case 'gear drop'
      set -l parts \
        'knife club axe sword broadsword spear staff sling bow crossbow javelin throwing-knife revolver auto-pistol smg shotgun-dbl-barrel shotgun-pump shotgun-auto 22-rifle hunting-rifle auto-rifle assault-rifle lmg rocket-launcher grenade-launcher multi-shot-grenade-launcher anti-materiel-rifle flamethrower minigun zal-illar-plasma-pistol zal-ankar-plasma-rifle mitum-gisema-heavy-plasma mir-coilgun masatum-laser-rifle gesamaru-gatling-laser leather-jacket scrap-armor riot-armor aralia-carapace torch lantern flashlight backpack frame-pack satchel rope rations bow-ammo crossbow-ammo revolver-ammo auto-pistol-ammo smg-ammo shotgun-dbl-barrel-ammo shotgun-pump-ammo shotgun-auto-ammo 22-rifle-ammo hunting-rifle-ammo auto-rifle-ammo assault-rifle-ammo lmg-ammo grenade-launcher-ammo multi-shot-grenade-launcher-ammo anti-materiel-rifle-ammo flamethrower-ammo minigun-ammo zal-illar-plasma-pistol-ammo zal-ankar-plasma-rifle-ammo mitum-gisema-heavy-plasma-ammo mir-coilgun-ammo masatum-laser-rifle-ammo gesamaru-gatling-laser-ammo' \
        '--who --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --help' \
        '--who --dice --seed -o --output --table --rules'
      string split -n -- ' ' $parts[$part]; true
    case 'gear give'
      set -l parts \
        'knife club axe sword broadsword spear staff sling bow crossbow javelin throwing-knife revolver auto-pistol smg shotgun-dbl-barrel shotgun-pump shotgun-auto 22-rifle hunting-rifle auto-rifle assault-rifle lmg rocket-launcher grenade-launcher multi-shot-grenade-launcher anti-materiel-rifle flamethrower minigun zal-illar-plasma-pistol zal-ankar-plasma-rifle mitum-gisema-heavy-plasma mir-coilgun masatum-laser-rifle gesamaru-gatling-laser leather-jacket scrap-armor riot-armor aralia-carapace torch lantern flashlight backpack frame-pack satchel rope rations bow-ammo crossbow-ammo revolver-ammo auto-pistol-ammo smg-ammo shotgun-dbl-barrel-ammo shotgun-pump-ammo shotgun-auto-ammo 22-rifle-ammo hunting-rifle-ammo auto-rifle-ammo assault-rifle-ammo lmg-ammo grenade-launcher-ammo multi-shot-grenade-launcher-ammo anti-materiel-rifle-ammo flamethrower-ammo minigun-ammo zal-illar-plasma-pistol-ammo zal-ankar-plasma-rifle-ammo mitum-gisema-heavy-plasma-ammo mir-coilgun-ammo masatum-laser-rifle-ammo gesamaru-gatling-laser-ammo' \
        '--to --who --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --help' \
        '--to --who --dice --seed -o --output --table --rules'
      string split -n -- ' ' $parts[$part]; true
    case 'gear wield'
      set -l parts \
        'knife club axe sword broadsword spear staff sling bow crossbow javelin throwing-knife revolver auto-pistol smg shotgun-dbl-barrel shotgun-pump shotgun-auto 22-rifle hunting-rifle auto-rifle assault-rifle lmg rocket-launcher grenade-launcher multi-shot-grenade-launcher anti-materiel-rifle flamethrower minigun zal-illar-plasma-pistol zal-ankar-plasma-rifle mitum-gisema-heavy-plasma mir-coilgun masatum-laser-rifle gesamaru-gatling-laser unarmed torch lantern flashlight backpack frame-pack satchel rope rations' \
        '--who --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --help' \
        '--who --dice --seed -o --output --table --rules'
      string split -n -- ' ' $parts[$part]; true
    case 'gear reload'
      set -l parts \
        '' \
        '--weapon --fully --who --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --help' \
        '--weapon --who --dice --seed -o --output --table --rules'
      string split -n -- ' ' $parts[$part]; true
    case 'gear setup'
      set -l parts \
        '' \
        '--weapon --who --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --help' \
        '--weapon --who --dice --seed -o --output --table --rules'
      string split -n -- ' ' $parts[$part]; true
    case 'rules'
      set -l parts \
        'checks attributes derived skills spirit fear attack bursts ammunition weapons damage healing fights shop templates house asid fudge aoa arcade stress' \
        '--game --seed -q --quiet --json --table --rules --help' \
        '--game --seed --table --rules'
      string split -n -- ' ' $parts[$part]; true
    case 'validate'
      set -l parts \
        '' \
        '--seed -q --quiet --json --table --rules --help' \
        '--seed --table --rules'
      string split -n -- ' ' $parts[$part]; true
    case 'undo'
      set -l parts \
        '' \
        '--list -q --quiet --json --table --help' \
        '--table'
      string split -n -- ' ' $parts[$part]; true
    case 'redo'
      set -l parts \
        '' \
        '--list -q --quiet --json --table --help' \
        '--table'
      string split -n -- ' ' $parts[$part]; true
    case 'run'
      set -l parts \
        '' \
        '--seed -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --help' \
        '--seed -o --output --table --rules'
      string split -n -- ' ' $parts[$part]; true
    case 'completion'
      set -l parts \
        'bash zsh fish' \
        '--help' \
        ''
      string split -n -- ' ' $parts[$part]; true
    case 'fudge'
      set -l parts \
        'refill fate' \
        '--help' \
        ''
      string split -n -- ' ' $parts[$part]; true
    case 'fudge refill'
      set -l parts \
        '' \
        '--who --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --help' \
        '--who --dice --seed -o --output --table --rules'
      string split -n -- ' ' $parts[$part]; true
    case 'fudge fate'
      set -l parts \
        '' \
        '--who --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --help' \
        '--who --dice --seed -o --output --table --rules'
      string split -n -- ' ' $parts[$part]; true
    case 'aoa'
      set -l parts \
        'cast defend run exert wait poison burn cure karma opinion exchange' \
        '--help' \
        ''
      string split -n -- ' ' $parts[$part]; true
    case 'aoa cast'
      set -l parts \
        '' \
        '--spell --mana --who --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --help' \
        '--spell --mana --who --dice --seed -o --output --table --rules'
      string split -n -- ' ' $parts[$part]; true
    case 'aoa defend'
      set -l parts \
        '' \
        '--who --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --help' \
        '--who --dice --seed -o --output --table --rules'
      string split -n -- ' ' $parts[$part]; true
    case 'aoa run'
      set -l parts \
        '' \
        '--from --damage --who --odds --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --help' \
        '--from --damage --who --dice --seed -o --output --table --rules'
      string split -n -- ' ' $parts[$part]; true
    case 'aoa exert'
      set -l parts \
        '' \
        '--minutes --seconds --skill --push --health-lost --who --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --help' \
        '--minutes --seconds --skill --health-lost --who --dice --seed -o --output --table --rules'
      string split -n -- ' ' $parts[$part]; true
    case 'aoa wait'
      set -l parts \
        '' \
        '--minutes --seconds --who --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --help' \
        '--minutes --seconds --who --dice --seed -o --output --table --rules'
      string split -n -- ' ' $parts[$part]; true
    case 'aoa poison'
      set -l parts \
        '' \
        '--every --name --who --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --help' \
        '--every --name --who --dice --seed -o --output --table --rules'
      string split -n -- ' ' $parts[$part]; true
    case 'aoa burn'
      set -l parts \
        '' \
        '--who --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --help' \
        '--who --dice --seed -o --output --table --rules'
      string split -n -- ' ' $parts[$part]; true
    case 'aoa cure'
      set -l parts \
        '' \
        '--limb --who --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --help' \
        '--limb --who --dice --seed -o --output --table --rules'
      string split -n -- ' ' $parts[$part]; true
    case 'aoa karma'
      set -l parts \
        '' \
        '--good --law --who --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --help' \
        '--good --law --who --dice --seed -o --output --table --rules'
      string split -n -- ' ' $parts[$part]; true
    case 'aoa opinion'
      set -l parts \
        '' \
        '--who --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --help' \
        '--who --dice --seed -o --output --table --rules'
      string split -n -- ' ' $parts[$part]; true
    case 'aoa exchange'
      set -l parts \
        '' \
        '--country --to --who --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --help' \
        '--country --to --who --dice --seed -o --output --table --rules'
      string split -n -- ' ' $parts[$part]; true
    case 'arcade'
      set -l parts \
        'buy power speciality level audit' \
        '--help' \
        ''
      string split -n -- ' ' $parts[$part]; true
    case 'arcade buy'
      set -l parts \
        '' \
        '--who --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --help' \
        '--who --dice --seed -o --output --table --rules'
      string split -n -- ' ' $parts[$part]; true
    case 'arcade power'
      set -l parts \
        '' \
        '--who --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --help' \
        '--who --dice --seed -o --output --table --rules'
      string split -n -- ' ' $parts[$part]; true
    case 'arcade speciality'
      set -l parts \
        '' \
        '--who --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --help' \
        '--who --dice --seed -o --output --table --rules'
      string split -n -- ' ' $parts[$part]; true
    case 'arcade level'
      set -l parts \
        '' \
        '--to --who --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --help' \
        '--to --who --dice --seed -o --output --table --rules'
      string split -n -- ' ' $parts[$part]; true
    case 'arcade audit'
      set -l parts \
        '' \
        '--who --seed -q --quiet --json --table --rules --help' \
        '--who --seed --table --rules'
      string split -n -- ' ' $parts[$part]; true
    case 'stress'
      set -l parts \
        'end' \
        '--help' \
        ''
      string split -n -- ' ' $parts[$part]; true
    case 'stress end'
      set -l parts \
        '' \
        '--who --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --help' \
        '--who --dice --seed -o --output --table --rules'
      string split -n -- ' ' $parts[$part]; true
    case '*'
      false
  end
end

function __asid_values -a option
  switch $option
    case '--weapon'
      string split ' ' 'knife club axe sword broadsword spear staff sling bow crossbow javelin throwing-knife revolver auto-pistol smg shotgun-dbl-barrel shotgun-pump shotgun-auto 22-rifle hunting-rifle auto-rifle assault-rifle lmg rocket-launcher grenade-launcher multi-shot-grenade-launcher anti-materiel-rifle flamethrower minigun zal-illar-plasma-pistol zal-ankar-plasma-rifle mitum-gisema-heavy-plasma mir-coilgun masatum-laser-rifle gesamaru-gatling-laser unarmed'
    case '--template'
      string split ' ' 'villager scavenger hunter medic bandit hound stalker brute aralia-scout aralia-soldier'
    case '--game'
      string split ' ' 'asid fudge aoa arcade stress'
    case '--method'
      string split ' ' 'roll in-order points'
    case '--table'
      string split ' ' 'simple plain markdown html csv tsv latex github pipe psql presto grid simple_grid rounded_grid fancy_grid outline rounded_outline'
    case '--party-targets'
      string split ' ' 'spread weakest strongest random'
    case '--foe-targets'
      string split ' ' 'spread weakest strongest random'
    case '--spirit-on'
      string split ' ' 'fear tactics beast-lore attack fire survival ammunition all'
    case '--setting'
      string split ' ' 'ajsalium necronomicon galaxtar'
    case '--pool'
      string split ' ' 'physical mental social'
    case '--take'
      string split ' ' 'minor moderate severe critical'
  end
end

function __asid_choices
  set -l verb ''
  set -l pending
  set -l past_first
  for word in (commandline -opc)[2..-1]
    set -l longer (string trim -- "$verb $word")
    if set -q pending[1]
      set pending
    else if string match -qr -- '^-.' $word
      contains -- $word (__asid_spec $verb 3); and set pending $word
    else if __asid_spec $longer 1 >/dev/null
      set verb $longer
    else
      set past_first yes
    end
  end
  if set -q pending[1]
    __asid_values $pending
  else if string match -q -- '-*' (commandline -ct)
    __asid_spec $verb 2
  else if not set -q past_first[1]
    __asid_spec $verb 1
  end
end

complete -c asid -f -n 'count (__asid_choices) >/dev/null' -a '(__asid_choices)'
