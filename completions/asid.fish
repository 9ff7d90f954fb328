# Written by 'asid completion fish'.

function __asid_spec -a verb part
  switch $verb
    case ''
      set -l parts \
        'roll chargen fear attack heal shop play show fight damage condition gear award feat set rules note log undo redo validate balance run completion fudge aoa arcade stress' \
        '--help --version' \
        ''
      string split -n -- ' ' $parts[$part]; true
    case 'roll'
      set -l parts \
        'unarmed-combat melee-combat archaic-weapons small-arms heavy-weapons alien-weapons first-aid maintenance tech-lore stealth cooking navigation tactics tracking animal-handling diplomacy bartering beast-lore lockpicking str agi con dex per wil int cha strength dexterity constitution intelligence melee ballistics luck appearance personality perception wisdom health endurance athletics melee-weapons hand-to-hand arcane-lore knowledge guns investigation discipline vehicles awareness persuasion intimidation performance deception insight' \
        '--vs --who --count --odds --beside --chart --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --house --mod --spirit --against --luck --difficulty --limb --strenuous --pool --help' \
        '--vs --who --count --beside --chart --dice --seed -o --output --table --rules --house --mod --against --luck --difficulty --limb --pool'
      string split -n -- ' ' $parts[$part]; true
    case 'chargen'
      set -l parts \
        '' \
        '--method --set --assign --template --coins --train --fear --fear-factor --game --name --count --from --dice --seed -o --output --force -q --quiet --json --yaml --table --rules --house --armor --country --npc --alignment --setting --level --monster --power --speciality --random --attribute-points --skill-points --help' \
        '--method --set --assign --template --coins --train --fear --fear-factor --game --name --count --from --dice --seed -o --output --table --rules --house --armor --country --alignment --setting --level --power --speciality --attribute-points --skill-points'
      string split -n -- ' ' $parts[$part]; true
    case 'fear'
      set -l parts \
        'personal hide' \
        '--horror --mod --spirit --who --odds --chart --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --house --help' \
        '--horror --mod --who --chart --dice --seed -o --output --table --rules --house'
      string split -n -- ' ' $parts[$part]; true
    case 'attack'
      set -l parts \
        '' \
        '--weapon --shots --mod --spirit --spirit-shots --target-spirit --called --weak-point --cleave --cleave-spirit --blast --who --target --odds --chart --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --house --damage --ranged --luck --luck-damage --fate --kind --skill --limb --aim --brutal --item --value --pool --take --injury --help' \
        '--weapon --shots --mod --spirit-shots --cleave --blast --who --target --chart --dice --seed -o --output --table --rules --house --damage --luck --luck-damage --kind --skill --limb --aim --item --value --pool --take --injury'
      string split -n -- ' ' $parts[$part]; true
    case 'heal'
      set -l parts \
        '' \
        '--first-aid --medic --days --no-sleep --no-food --mod --spirit --patient-spirit --who --odds --chart --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --house --points --stamina --mana --refill --pool --injury --help' \
        '--medic --days --mod --who --chart --dice --seed -o --output --table --rules --house --points --stamina --mana --pool --injury'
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
        '--kind --affordable --usable --max-price --trader --markup --who --game --seed -q --quiet --json --table --rules --house --help' \
        '--kind --max-price --trader --markup --who --game --seed --table --rules --house'
      string split -n -- ' ' $parts[$part]; true
    case 'shop buy'
      set -l parts \
        'knife club axe sword broadsword spear staff sling bow crossbow javelin throwing-knife revolver auto-pistol smg shotgun-dbl-barrel shotgun-pump shotgun-auto 22-rifle hunting-rifle auto-rifle assault-rifle lmg rocket-launcher grenade-launcher multi-shot-grenade-launcher anti-materiel-rifle flamethrower minigun zal-illar-plasma-pistol zal-ankar-plasma-rifle mitum-gisema-heavy-plasma mir-coilgun masatum-laser-rifle gesamaru-gatling-laser leather-jacket scrap-armor riot-armor aralia-carapace torch lantern flashlight backpack frame-pack satchel rope rations bow-ammo crossbow-ammo revolver-ammo auto-pistol-ammo smg-ammo shotgun-dbl-barrel-ammo shotgun-pump-ammo shotgun-auto-ammo 22-rifle-ammo hunting-rifle-ammo auto-rifle-ammo assault-rifle-ammo lmg-ammo grenade-launcher-ammo multi-shot-grenade-launcher-ammo anti-materiel-rifle-ammo flamethrower-ammo minigun-ammo zal-illar-plasma-pistol-ammo zal-ankar-plasma-rifle-ammo mitum-gisema-heavy-plasma-ammo mir-coilgun-ammo masatum-laser-rifle-ammo gesamaru-gatling-laser-ammo' \
        '--barter --haggler --mod --spirit --trader --markup --price --who --odds --chart --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --house --country --help' \
        '--haggler --mod --trader --markup --price --who --chart --dice --seed -o --output --table --rules --house --country'
      string split -n -- ' ' $parts[$part]; true
    case 'shop sell'
      set -l parts \
        'knife club axe sword broadsword spear staff sling bow crossbow javelin throwing-knife revolver auto-pistol smg shotgun-dbl-barrel shotgun-pump shotgun-auto 22-rifle hunting-rifle auto-rifle assault-rifle lmg rocket-launcher grenade-launcher multi-shot-grenade-launcher anti-materiel-rifle flamethrower minigun zal-illar-plasma-pistol zal-ankar-plasma-rifle mitum-gisema-heavy-plasma mir-coilgun masatum-laser-rifle gesamaru-gatling-laser leather-jacket scrap-armor riot-armor aralia-carapace torch lantern flashlight backpack frame-pack satchel rope rations bow-ammo crossbow-ammo revolver-ammo auto-pistol-ammo smg-ammo shotgun-dbl-barrel-ammo shotgun-pump-ammo shotgun-auto-ammo 22-rifle-ammo hunting-rifle-ammo auto-rifle-ammo assault-rifle-ammo lmg-ammo grenade-launcher-ammo multi-shot-grenade-launcher-ammo anti-materiel-rifle-ammo flamethrower-ammo minigun-ammo zal-illar-plasma-pistol-ammo zal-ankar-plasma-rifle-ammo mitum-gisema-heavy-plasma-ammo mir-coilgun-ammo masatum-laser-rifle-ammo gesamaru-gatling-laser-ammo' \
        '--trader --price --who --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --house --country --help' \
        '--trader --price --who --dice --seed -o --output --table --rules --house --country'
      string split -n -- ' ' $parts[$part]; true
    case 'play'
      set -l parts \
        '' \
        '--dry-run --echo --dice --seed -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --house --help' \
        '--dice --seed -o --output --table --rules --house'
      string split -n -- ' ' $parts[$part]; true
    case 'show'
      set -l parts \
        '' \
        '--sheets --html --who --seed -q --quiet --json --table --rules --house --help' \
        '--who --seed --table --rules --house'
      string split -n -- ' ' $parts[$part]; true
    case 'fight'
      set -l parts \
        'start round next turn status move flee join leave end auto extinguish cleave study' \
        '--help' \
        ''
      string split -n -- ' ' $parts[$part]; true
    case 'fight start'
      set -l parts \
        '' \
        '--distance --spirit-on --foe-spirit-on --personal-fears --vs --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --house --pool --help' \
        '--distance --spirit-on --foe-spirit-on --vs --dice --seed -o --output --table --rules --house --pool'
      string split -n -- ' ' $parts[$part]; true
    case 'fight round'
      set -l parts \
        '' \
        '--spirit-on --foe-spirit-on --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --house --help' \
        '--spirit-on --foe-spirit-on --dice --seed -o --output --table --rules --house'
      string split -n -- ' ' $parts[$part]; true
    case 'fight next'
      set -l parts \
        '' \
        '--spirit-on --foe-spirit-on --who --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --house --help' \
        '--spirit-on --foe-spirit-on --who --dice --seed -o --output --table --rules --house'
      string split -n -- ' ' $parts[$part]; true
    case 'fight turn'
      set -l parts \
        '' \
        '--spirit-on --foe-spirit-on --who --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --house --help' \
        '--spirit-on --foe-spirit-on --who --dice --seed -o --output --table --rules --house'
      string split -n -- ' ' $parts[$part]; true
    case 'fight status'
      set -l parts \
        '' \
        '--seed -q --quiet --json --table --rules --house --help' \
        '--seed --table --rules --house'
      string split -n -- ' ' $parts[$part]; true
    case 'fight move'
      set -l parts \
        '' \
        '--away --who --target --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --house --help' \
        '--who --target --dice --seed -o --output --table --rules --house'
      string split -n -- ' ' $parts[$part]; true
    case 'fight flee'
      set -l parts \
        '' \
        '--who --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --house --help' \
        '--who --dice --seed -o --output --table --rules --house'
      string split -n -- ' ' $parts[$part]; true
    case 'fight join'
      set -l parts \
        '' \
        '--distance --spirit-on --foe-spirit-on --personal-fears --vs --who --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --house --pool --help' \
        '--distance --spirit-on --foe-spirit-on --vs --who --dice --seed -o --output --table --rules --house --pool'
      string split -n -- ' ' $parts[$part]; true
    case 'fight leave'
      set -l parts \
        '' \
        '--yield --who --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --house --help' \
        '--who --dice --seed -o --output --table --rules --house'
      string split -n -- ' ' $parts[$part]; true
    case 'fight end'
      set -l parts \
        '' \
        '--spare --spirit-on --foe-spirit-on --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --house --help' \
        '--spirit-on --foe-spirit-on --dice --seed -o --output --table --rules --house'
      string split -n -- ' ' $parts[$part]; true
    case 'fight auto'
      set -l parts \
        '' \
        '--runs --precision --then --min-win --max-death --distance --party-targets --foe-targets --spare --jobs --spirit-on --foe-spirit-on --personal-fears --vs --odds --chart --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --house --pool --help' \
        '--runs --precision --then --min-win --max-death --distance --party-targets --foe-targets --jobs --spirit-on --foe-spirit-on --vs --chart --dice --seed -o --output --table --rules --house --pool'
      string split -n -- ' ' $parts[$part]; true
    case 'fight extinguish'
      set -l parts \
        '' \
        '--by --mod --spirit --who --odds --chart --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --house --help' \
        '--by --mod --who --chart --dice --seed -o --output --table --rules --house'
      string split -n -- ' ' $parts[$part]; true
    case 'fight cleave'
      set -l parts \
        '' \
        '--mod --spirit --who --target --odds --chart --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --house --help' \
        '--mod --who --target --chart --dice --seed -o --output --table --rules --house'
      string split -n -- ' ' $parts[$part]; true
    case 'fight study'
      set -l parts \
        '' \
        '--mod --spirit --who --target --odds --chart --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --house --help' \
        '--mod --who --target --chart --dice --seed -o --output --table --rules --house'
      string split -n -- ' ' $parts[$part]; true
    case 'damage'
      set -l parts \
        '' \
        '--plasma --laser --flame --spirit --who --odds --chart --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --house --fate --pool --take --injury --help' \
        '--who --chart --dice --seed -o --output --table --rules --house --pool --take --injury'
      string split -n -- ' ' $parts[$part]; true
    case 'condition'
      set -l parts \
        'add remove' \
        '--help' \
        ''
      string split -n -- ' ' $parts[$part]; true
    case 'condition add'
      set -l parts \
        '' \
        '--mod --defense --rounds --who --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --house --help' \
        '--mod --defense --rounds --who --dice --seed -o --output --table --rules --house'
      string split -n -- ' ' $parts[$part]; true
    case 'condition remove'
      set -l parts \
        '' \
        '--who --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --house --help' \
        '--who --dice --seed -o --output --table --rules --house'
      string split -n -- ' ' $parts[$part]; true
    case 'gear'
      set -l parts \
        'add drop give loot wield reload setup' \
        '--help' \
        ''
      string split -n -- ' ' $parts[$part]; true
    case 'gear add'
      set -l parts \
        'knife club axe sword broadsword spear staff sling bow crossbow javelin throwing-knife revolver auto-pistol smg shotgun-dbl-barrel shotgun-pump shotgun-auto 22-rifle hunting-rifle auto-rifle assault-rifle lmg rocket-launcher grenade-launcher multi-shot-grenade-launcher anti-materiel-rifle flamethrower minigun zal-illar-plasma-pistol zal-ankar-plasma-rifle mitum-gisema-heavy-plasma mir-coilgun masatum-laser-rifle gesamaru-gatling-laser leather-jacket scrap-armor riot-armor aralia-carapace torch lantern flashlight backpack frame-pack satchel rope rations bow-ammo crossbow-ammo revolver-ammo auto-pistol-ammo smg-ammo shotgun-dbl-barrel-ammo shotgun-pump-ammo shotgun-auto-ammo 22-rifle-ammo hunting-rifle-ammo auto-rifle-ammo assault-rifle-ammo lmg-ammo grenade-launcher-ammo multi-shot-grenade-launcher-ammo anti-materiel-rifle-ammo flamethrower-ammo minigun-ammo zal-illar-plasma-pistol-ammo zal-ankar-plasma-rifle-ammo mitum-gisema-heavy-plasma-ammo mir-coilgun-ammo masatum-laser-rifle-ammo gesamaru-gatling-laser-ammo' \
        '--weight --value --who --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --house --help' \
        '--weight --value --who --dice --seed -o --output --table --rules --house'
      string split -n -- ' ' $parts[$part]; true
    case 'gear drop'
      set -l parts \
        'knife club axe sword broadsword spear staff sling bow crossbow javelin throwing-knife revolver auto-pistol smg shotgun-dbl-barrel shotgun-pump shotgun-auto 22-rifle hunting-rifle auto-rifle assault-rifle lmg rocket-launcher grenade-launcher multi-shot-grenade-launcher anti-materiel-rifle flamethrower minigun zal-illar-plasma-pistol zal-ankar-plasma-rifle mitum-gisema-heavy-plasma mir-coilgun masatum-laser-rifle gesamaru-gatling-laser leather-jacket scrap-armor riot-armor aralia-carapace torch lantern flashlight backpack frame-pack satchel rope rations bow-ammo crossbow-ammo revolver-ammo auto-pistol-ammo smg-ammo shotgun-dbl-barrel-ammo shotgun-pump-ammo shotgun-auto-ammo 22-rifle-ammo hunting-rifle-ammo auto-rifle-ammo assault-rifle-ammo lmg-ammo grenade-launcher-ammo multi-shot-grenade-launcher-ammo anti-materiel-rifle-ammo flamethrower-ammo minigun-ammo zal-illar-plasma-pistol-ammo zal-ankar-plasma-rifle-ammo mitum-gisema-heavy-plasma-ammo mir-coilgun-ammo masatum-laser-rifle-ammo gesamaru-gatling-laser-ammo' \
        '--who --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --house --help' \
        '--who --dice --seed -o --output --table --rules --house'
      string split -n -- ' ' $parts[$part]; true
    case 'gear give'
      set -l parts \
        'knife club axe sword broadsword spear staff sling bow crossbow javelin throwing-knife revolver auto-pistol smg shotgun-dbl-barrel shotgun-pump shotgun-auto 22-rifle hunting-rifle auto-rifle assault-rifle lmg rocket-launcher grenade-launcher multi-shot-grenade-launcher anti-materiel-rifle flamethrower minigun zal-illar-plasma-pistol zal-ankar-plasma-rifle mitum-gisema-heavy-plasma mir-coilgun masatum-laser-rifle gesamaru-gatling-laser leather-jacket scrap-armor riot-armor aralia-carapace torch lantern flashlight backpack frame-pack satchel rope rations bow-ammo crossbow-ammo revolver-ammo auto-pistol-ammo smg-ammo shotgun-dbl-barrel-ammo shotgun-pump-ammo shotgun-auto-ammo 22-rifle-ammo hunting-rifle-ammo auto-rifle-ammo assault-rifle-ammo lmg-ammo grenade-launcher-ammo multi-shot-grenade-launcher-ammo anti-materiel-rifle-ammo flamethrower-ammo minigun-ammo zal-illar-plasma-pistol-ammo zal-ankar-plasma-rifle-ammo mitum-gisema-heavy-plasma-ammo mir-coilgun-ammo masatum-laser-rifle-ammo gesamaru-gatling-laser-ammo' \
        '--who --to --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --house --help' \
        '--who --to --dice --seed -o --output --table --rules --house'
      string split -n -- ' ' $parts[$part]; true
    case 'gear loot'
      set -l parts \
        '' \
        '--from --to --who --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --house --help' \
        '--from --to --who --dice --seed -o --output --table --rules --house'
      string split -n -- ' ' $parts[$part]; true
    case 'gear wield'
      set -l parts \
        'knife club axe sword broadsword spear staff sling bow crossbow javelin throwing-knife revolver auto-pistol smg shotgun-dbl-barrel shotgun-pump shotgun-auto 22-rifle hunting-rifle auto-rifle assault-rifle lmg rocket-launcher grenade-launcher multi-shot-grenade-launcher anti-materiel-rifle flamethrower minigun zal-illar-plasma-pistol zal-ankar-plasma-rifle mitum-gisema-heavy-plasma mir-coilgun masatum-laser-rifle gesamaru-gatling-laser unarmed torch lantern flashlight backpack frame-pack satchel rope rations' \
        '--who --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --house --help' \
        '--who --dice --seed -o --output --table --rules --house'
      string split -n -- ' ' $parts[$part]; true
    case 'gear reload'
      set -l parts \
        '' \
        '--weapon --fully --who --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --house --help' \
        '--weapon --who --dice --seed -o --output --table --rules --house'
      string split -n -- ' ' $parts[$part]; true
    case 'gear setup'
      set -l parts \
        '' \
        '--weapon --who --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --house --help' \
        '--weapon --who --dice --seed -o --output --table --rules --house'
      string split -n -- ' ' $parts[$part]; true
    case 'award'
      set -l parts \
        '' \
        '--coins --spirit --train --who --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --house --money --country --fame --pool --help' \
        '--coins --spirit --train --who --dice --seed -o --output --table --rules --house --money --country --fame --pool'
      string split -n -- ' ' $parts[$part]; true
    case 'feat'
      set -l parts \
        '' \
        '--who --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --house --help' \
        '--who --dice --seed -o --output --table --rules --house'
      string split -n -- ' ' $parts[$part]; true
    case 'set'
      set -l parts \
        '' \
        '--who --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --house --help' \
        '--who --dice --seed -o --output --table --rules --house'
      string split -n -- ' ' $parts[$part]; true
    case 'rules'
      set -l parts \
        'checks attributes derived skills spirit fear attack bursts ammunition weapons damage healing fights automatic shop templates conditions house asid fudge aoa arcade stress' \
        '--game --seed -q --quiet --json --table --rules --house --help' \
        '--game --seed --table --rules --house'
      string split -n -- ' ' $parts[$part]; true
    case 'note'
      set -l parts \
        '' \
        '-q --quiet --json --table --help' \
        '--table'
      string split -n -- ' ' $parts[$part]; true
    case 'log'
      set -l parts \
        '' \
        '--recap --since -q --quiet --json --table --help' \
        '--since --table'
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
    case 'validate'
      set -l parts \
        '' \
        '--seed -q --quiet --json --table --rules --house --help' \
        '--seed --table --rules --house'
      string split -n -- ' ' $parts[$part]; true
    case 'balance'
      set -l parts \
        'compare fit best check' \
        '--help' \
        ''
      string split -n -- ' ' $parts[$part]; true
    case 'balance compare'
      set -l parts \
        '' \
        '--vary --runs --then --distance --party-targets --foe-targets --jobs --spirit-on --foe-spirit-on --personal-fears --vs --chart --seed -q --quiet --json --table --rules --house --pool --help' \
        '--vary --runs --then --distance --party-targets --foe-targets --jobs --spirit-on --foe-spirit-on --vs --chart --seed --table --rules --house --pool'
      string split -n -- ' ' $parts[$part]; true
    case 'balance fit'
      set -l parts \
        '' \
        '--max-death --min-win --top --runs --then --distance --party-targets --foe-targets --jobs --spirit-on --foe-spirit-on --personal-fears --vs --chart --seed -q --quiet --json --table --rules --house --pool --help' \
        '--max-death --min-win --top --runs --then --distance --party-targets --foe-targets --jobs --spirit-on --foe-spirit-on --vs --chart --seed --table --rules --house --pool'
      string split -n -- ' ' $parts[$part]; true
    case 'balance best'
      set -l parts \
        '' \
        '--budget --points --goal --top --runs --then --distance --party-targets --foe-targets --jobs --spirit-on --foe-spirit-on --personal-fears --vs --who --chart --seed -q --quiet --json --table --rules --house --pool --help' \
        '--budget --goal --top --runs --then --distance --party-targets --foe-targets --jobs --spirit-on --foe-spirit-on --vs --who --chart --seed --table --rules --house --pool'
      string split -n -- ' ' $parts[$part]; true
    case 'balance check'
      set -l parts \
        '' \
        '--runs --jobs --spirit-on --foe-spirit-on --personal-fears --chart --seed -q --quiet --json --table --rules --house --pool --help' \
        '--runs --jobs --spirit-on --foe-spirit-on --chart --seed --table --rules --house --pool'
      string split -n -- ' ' $parts[$part]; true
    case 'run'
      set -l parts \
        '' \
        '--dice --seed -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --house --help' \
        '--dice --seed -o --output --table --rules --house'
      string split -n -- ' ' $parts[$part]; true
    case 'completion'
      set -l parts \
        'bash zsh fish' \
        '--help' \
        ''
      string split -n -- ' ' $parts[$part]; true
    case 'fudge'
      set -l parts \
        'chargen roll attack damage heal award refill fate' \
        '--help' \
        ''
      string split -n -- ' ' $parts[$part]; true
    case 'fudge chargen'
      set -l parts \
        '' \
        '--set --armor --game --name --count --from --dice --seed -o --output --force -q --quiet --json --yaml --table --rules --house --help' \
        '--set --armor --game --name --count --from --dice --seed -o --output --table --rules --house'
      string split -n -- ' ' $parts[$part]; true
    case 'fudge roll'
      set -l parts \
        '' \
        '--mod --luck --difficulty --vs --who --odds --chart --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --house --help' \
        '--mod --luck --difficulty --vs --who --chart --dice --seed -o --output --table --rules --house'
      string split -n -- ' ' $parts[$part]; true
    case 'fudge attack'
      set -l parts \
        '' \
        '--damage --ranged --mod --luck --luck-damage --fate --who --target --odds --chart --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --house --help' \
        '--damage --mod --luck --luck-damage --who --target --chart --dice --seed -o --output --table --rules --house'
      string split -n -- ' ' $parts[$part]; true
    case 'fudge damage'
      set -l parts \
        '' \
        '--fate --who --odds --chart --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --house --help' \
        '--who --chart --dice --seed -o --output --table --rules --house'
      string split -n -- ' ' $parts[$part]; true
    case 'fudge heal'
      set -l parts \
        '' \
        '--points --who --odds --chart --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --house --help' \
        '--points --who --chart --dice --seed -o --output --table --rules --house'
      string split -n -- ' ' $parts[$part]; true
    case 'fudge award'
      set -l parts \
        '' \
        '--train --who --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --house --help' \
        '--train --who --dice --seed -o --output --table --rules --house'
      string split -n -- ' ' $parts[$part]; true
    case 'fudge refill'
      set -l parts \
        '' \
        '--who --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --house --help' \
        '--who --dice --seed -o --output --table --rules --house'
      string split -n -- ' ' $parts[$part]; true
    case 'fudge fate'
      set -l parts \
        '' \
        '--who --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --house --help' \
        '--who --dice --seed -o --output --table --rules --house'
      string split -n -- ' ' $parts[$part]; true
    case 'aoa'
      set -l parts \
        'chargen roll attack damage heal award shop cast defend run advance retreat exert wait poison burn cure karma opinion exchange' \
        '--help' \
        ''
      string split -n -- ' ' $parts[$part]; true
    case 'aoa chargen'
      set -l parts \
        '' \
        '--set --train --coins --country --npc --alignment --game --name --count --from --dice --seed -o --output --force -q --quiet --json --yaml --table --rules --house --help' \
        '--set --train --coins --country --alignment --game --name --count --from --dice --seed -o --output --table --rules --house'
      string split -n -- ' ' $parts[$part]; true
    case 'aoa roll'
      set -l parts \
        '' \
        '--mod --limb --strenuous --vs --who --odds --chart --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --house --help' \
        '--mod --limb --vs --who --chart --dice --seed -o --output --table --rules --house'
      string split -n -- ' ' $parts[$part]; true
    case 'aoa attack'
      set -l parts \
        '' \
        '--damage --kind --skill --limb --ranged --aim --brutal --item --mod --who --target --odds --chart --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --house --help' \
        '--damage --kind --skill --limb --aim --item --mod --who --target --chart --dice --seed -o --output --table --rules --house'
      string split -n -- ' ' $parts[$part]; true
    case 'aoa damage'
      set -l parts \
        '' \
        '--who --odds --chart --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --house --help' \
        '--who --chart --dice --seed -o --output --table --rules --house'
      string split -n -- ' ' $parts[$part]; true
    case 'aoa heal'
      set -l parts \
        '' \
        '--points --stamina --mana --who --odds --chart --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --house --help' \
        '--points --stamina --mana --who --chart --dice --seed -o --output --table --rules --house'
      string split -n -- ' ' $parts[$part]; true
    case 'aoa award'
      set -l parts \
        '' \
        '--coins --money --country --fame --train --who --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --house --help' \
        '--coins --money --country --fame --train --who --dice --seed -o --output --table --rules --house'
      string split -n -- ' ' $parts[$part]; true
    case 'aoa shop list'
      set -l parts \
        '' \
        '--who --game --seed -q --quiet --json --table --rules --house --help' \
        '--who --game --seed --table --rules --house'
      string split -n -- ' ' $parts[$part]; true
    case 'aoa shop buy'
      set -l parts \
        '' \
        '--price --country --who --odds --chart --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --house --help' \
        '--price --country --who --chart --dice --seed -o --output --table --rules --house'
      string split -n -- ' ' $parts[$part]; true
    case 'aoa shop sell'
      set -l parts \
        '' \
        '--price --country --who --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --house --help' \
        '--price --country --who --dice --seed -o --output --table --rules --house'
      string split -n -- ' ' $parts[$part]; true
    case 'aoa cast'
      set -l parts \
        '' \
        '--spell --mana --who --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --house --help' \
        '--spell --mana --who --dice --seed -o --output --table --rules --house'
      string split -n -- ' ' $parts[$part]; true
    case 'aoa defend'
      set -l parts \
        '' \
        '--who --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --house --help' \
        '--who --dice --seed -o --output --table --rules --house'
      string split -n -- ' ' $parts[$part]; true
    case 'aoa run'
      set -l parts \
        '' \
        '--damage --who --from --odds --chart --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --house --help' \
        '--damage --who --from --chart --dice --seed -o --output --table --rules --house'
      string split -n -- ' ' $parts[$part]; true
    case 'aoa advance'
      set -l parts \
        '' \
        '--who --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --house --help' \
        '--who --dice --seed -o --output --table --rules --house'
      string split -n -- ' ' $parts[$part]; true
    case 'aoa retreat'
      set -l parts \
        '' \
        '--who --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --house --help' \
        '--who --dice --seed -o --output --table --rules --house'
      string split -n -- ' ' $parts[$part]; true
    case 'aoa exert'
      set -l parts \
        '' \
        '--minutes --seconds --skill --push --health-lost --who --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --house --help' \
        '--minutes --seconds --skill --health-lost --who --dice --seed -o --output --table --rules --house'
      string split -n -- ' ' $parts[$part]; true
    case 'aoa wait'
      set -l parts \
        '' \
        '--minutes --seconds --who --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --house --help' \
        '--minutes --seconds --who --dice --seed -o --output --table --rules --house'
      string split -n -- ' ' $parts[$part]; true
    case 'aoa poison'
      set -l parts \
        '' \
        '--every --name --who --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --house --help' \
        '--every --name --who --dice --seed -o --output --table --rules --house'
      string split -n -- ' ' $parts[$part]; true
    case 'aoa burn'
      set -l parts \
        '' \
        '--who --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --house --help' \
        '--who --dice --seed -o --output --table --rules --house'
      string split -n -- ' ' $parts[$part]; true
    case 'aoa cure'
      set -l parts \
        '' \
        '--limb --who --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --house --help' \
        '--limb --who --dice --seed -o --output --table --rules --house'
      string split -n -- ' ' $parts[$part]; true
    case 'aoa karma'
      set -l parts \
        '' \
        '--good --law --who --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --house --help' \
        '--good --law --who --dice --seed -o --output --table --rules --house'
      string split -n -- ' ' $parts[$part]; true
    case 'aoa opinion'
      set -l parts \
        '' \
        '--who --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --house --help' \
        '--who --dice --seed -o --output --table --rules --house'
      string split -n -- ' ' $parts[$part]; true
    case 'aoa exchange'
      set -l parts \
        '' \
        '--country --to --who --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --house --help' \
        '--country --to --who --dice --seed -o --output --table --rules --house'
      string split -n -- ' ' $parts[$part]; true
    case 'arcade'
      set -l parts \
        'chargen damage heal award buy power speciality level audit' \
        '--help' \
        ''
      string split -n -- ' ' $parts[$part]; true
    case 'arcade chargen'
      set -l parts \
        '' \
        '--setting --level --monster --set --power --speciality --random --game --name --count --from --dice --seed -o --output --force -q --quiet --json --yaml --table --rules --house --help' \
        '--setting --level --set --power --speciality --game --name --count --from --dice --seed -o --output --table --rules --house'
      string split -n -- ' ' $parts[$part]; true
    case 'arcade damage'
      set -l parts \
        '' \
        '--who --odds --chart --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --house --help' \
        '--who --chart --dice --seed -o --output --table --rules --house'
      string split -n -- ' ' $parts[$part]; true
    case 'arcade heal'
      set -l parts \
        '' \
        '--points --who --odds --chart --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --house --help' \
        '--points --who --chart --dice --seed -o --output --table --rules --house'
      string split -n -- ' ' $parts[$part]; true
    case 'arcade award'
      set -l parts \
        '' \
        '--train --who --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --house --help' \
        '--train --who --dice --seed -o --output --table --rules --house'
      string split -n -- ' ' $parts[$part]; true
    case 'arcade buy'
      set -l parts \
        '' \
        '--who --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --house --help' \
        '--who --dice --seed -o --output --table --rules --house'
      string split -n -- ' ' $parts[$part]; true
    case 'arcade power'
      set -l parts \
        '' \
        '--who --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --house --help' \
        '--who --dice --seed -o --output --table --rules --house'
      string split -n -- ' ' $parts[$part]; true
    case 'arcade speciality'
      set -l parts \
        '' \
        '--who --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --house --help' \
        '--who --dice --seed -o --output --table --rules --house'
      string split -n -- ' ' $parts[$part]; true
    case 'arcade level'
      set -l parts \
        '' \
        '--to --who --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --house --help' \
        '--to --who --dice --seed -o --output --table --rules --house'
      string split -n -- ' ' $parts[$part]; true
    case 'arcade audit'
      set -l parts \
        '' \
        '--who --seed -q --quiet --json --table --rules --house --help' \
        '--who --seed --table --rules --house'
      string split -n -- ' ' $parts[$part]; true
    case 'stress'
      set -l parts \
        'chargen roll attack damage heal award take end' \
        '--help' \
        ''
      string split -n -- ' ' $parts[$part]; true
    case 'stress chargen'
      set -l parts \
        '' \
        '--set --train --attribute-points --skill-points --game --name --count --from --dice --seed -o --output --force -q --quiet --json --yaml --table --rules --house --help' \
        '--set --train --attribute-points --skill-points --game --name --count --from --dice --seed -o --output --table --rules --house'
      string split -n -- ' ' $parts[$part]; true
    case 'stress roll'
      set -l parts \
        '' \
        '--mod --difficulty --pool --vs --who --odds --chart --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --house --help' \
        '--mod --difficulty --pool --vs --who --chart --dice --seed -o --output --table --rules --house'
      string split -n -- ' ' $parts[$part]; true
    case 'stress attack'
      set -l parts \
        '' \
        '--skill --value --mod --pool --take --injury --who --target --odds --chart --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --house --help' \
        '--skill --value --mod --pool --take --injury --who --target --chart --dice --seed -o --output --table --rules --house'
      string split -n -- ' ' $parts[$part]; true
    case 'stress damage'
      set -l parts \
        '' \
        '--pool --take --injury --who --odds --chart --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --house --help' \
        '--pool --take --injury --who --chart --dice --seed -o --output --table --rules --house'
      string split -n -- ' ' $parts[$part]; true
    case 'stress heal'
      set -l parts \
        '' \
        '--points --refill --pool --injury --who --odds --chart --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --house --help' \
        '--points --pool --injury --who --chart --dice --seed -o --output --table --rules --house'
      string split -n -- ' ' $parts[$part]; true
    case 'stress award'
      set -l parts \
        '' \
        '--train --pool --who --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --house --help' \
        '--train --pool --who --dice --seed -o --output --table --rules --house'
      string split -n -- ' ' $parts[$part]; true
    case 'stress take'
      set -l parts \
        'minor moderate severe critical' \
        '--injury --who --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --house --help' \
        '--injury --who --dice --seed -o --output --table --rules --house'
      string split -n -- ' ' $parts[$part]; true
    case 'stress end'
      set -l parts \
        '' \
        '--who --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --house --help' \
        '--who --dice --seed -o --output --table --rules --house'
      string split -n -- ' ' $parts[$part]; true
    case '*'
      false
  end
end

function __asid_values -a option
  switch $option
    case '--game'
      string split ' ' 'asid fudge aoa arcade stress'
    case '--dice'
      string split ' ' 'ask party'
    case '--table'
      string split ' ' 'simple plain markdown html csv tsv latex github pipe psql presto grid simple_grid rounded_grid fancy_grid outline rounded_outline'
    case '--party-targets'
      string split ' ' 'spread weakest strongest random'
    case '--foe-targets'
      string split ' ' 'spread weakest strongest random'
    case '--weapon'
      string split ' ' 'knife club axe sword broadsword spear staff sling bow crossbow javelin throwing-knife revolver auto-pistol smg shotgun-dbl-barrel shotgun-pump shotgun-auto 22-rifle hunting-rifle auto-rifle assault-rifle lmg rocket-launcher grenade-launcher multi-shot-grenade-launcher anti-materiel-rifle flamethrower minigun zal-illar-plasma-pistol zal-ankar-plasma-rifle mitum-gisema-heavy-plasma mir-coilgun masatum-laser-rifle gesamaru-gatling-laser unarmed'
    case '--template'
      string split ' ' 'villager scavenger hunter medic bandit hound stalker brute aralia-scout aralia-soldier'
    case '--method'
      string split ' ' 'roll in-order points given'
    case '--spirit-on'
      string split ' ' 'fear tactics beast-lore attack fire survival ammunition all'
    case '--foe-spirit-on'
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
