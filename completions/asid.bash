# Written by 'asid completion bash'.

_asid_spec() {
  case $1 in
    '') first='roll chargen fear attack heal shop play show fight damage condition gear award feat set rules note log undo redo validate balance run completion fudge aoa arcade stress'
      options='--help --version'
      valued='' ;;
    'roll') first='unarmed-combat melee-combat archaic-weapons small-arms heavy-weapons alien-weapons first-aid maintenance tech-lore stealth cooking navigation tactics tracking animal-handling diplomacy bartering beast-lore lockpicking str agi con dex per wil int cha strength dexterity constitution intelligence melee ballistics luck appearance personality perception wisdom health endurance athletics melee-weapons hand-to-hand arcane-lore knowledge guns investigation discipline vehicles awareness persuasion intimidation performance deception insight'
      options='--vs --who --count --odds --beside --chart --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --house --mod --spirit --against --luck --difficulty --limb --strenuous --pool --help'
      valued='--vs --who --count --beside --chart --dice --seed -o --output --table --rules --house --mod --against --luck --difficulty --limb --pool' ;;
    'chargen') first=''
      options='--method --set --assign --template --coins --train --fear --fear-factor --game --name --count --from --dice --seed -o --output --force -q --quiet --json --yaml --table --rules --house --armor --country --npc --alignment --setting --level --monster --power --speciality --random --attribute-points --skill-points --help'
      valued='--method --set --assign --template --coins --train --fear --fear-factor --game --name --count --from --dice --seed -o --output --table --rules --house --armor --country --alignment --setting --level --power --speciality --attribute-points --skill-points' ;;
    'fear') first='personal hide'
      options='--horror --mod --spirit --who --odds --chart --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --house --help'
      valued='--horror --mod --who --chart --dice --seed -o --output --table --rules --house' ;;
    'attack') first=''
      options='--weapon --shots --mod --spirit --spirit-shots --target-spirit --called --weak-point --cleave --cleave-spirit --blast --who --target --odds --chart --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --house --damage --ranged --luck --luck-damage --fate --kind --skill --limb --aim --brutal --item --value --pool --take --injury --help'
      valued='--weapon --shots --mod --spirit-shots --cleave --blast --who --target --chart --dice --seed -o --output --table --rules --house --damage --luck --luck-damage --kind --skill --limb --aim --item --value --pool --take --injury' ;;
    'heal') first=''
      options='--first-aid --medic --days --no-sleep --no-food --mod --spirit --patient-spirit --who --odds --chart --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --house --points --stamina --mana --refill --pool --injury --help'
      valued='--medic --days --mod --who --chart --dice --seed -o --output --table --rules --house --points --stamina --mana --pool --injury' ;;
    'shop') first='list buy sell'
      options='--help'
      valued='' ;;
    'shop list') first=''
      options='--kind --affordable --usable --max-price --trader --markup --who --game --seed -q --quiet --json --table --rules --house --help'
      valued='--kind --max-price --trader --markup --who --game --seed --table --rules --house' ;;
    'shop buy') first='knife club axe sword broadsword spear staff sling bow crossbow javelin throwing-knife revolver auto-pistol smg shotgun-dbl-barrel shotgun-pump shotgun-auto 22-rifle hunting-rifle auto-rifle assault-rifle lmg rocket-launcher grenade-launcher multi-shot-grenade-launcher anti-materiel-rifle flamethrower minigun zal-illar-plasma-pistol zal-ankar-plasma-rifle mitum-gisema-heavy-plasma mir-coilgun masatum-laser-rifle gesamaru-gatling-laser leather-jacket scrap-armor riot-armor aralia-carapace torch lantern flashlight backpack frame-pack satchel rope rations bow-ammo crossbow-ammo revolver-ammo auto-pistol-ammo smg-ammo shotgun-dbl-barrel-ammo shotgun-pump-ammo shotgun-auto-ammo 22-rifle-ammo hunting-rifle-ammo auto-rifle-ammo assault-rifle-ammo lmg-ammo grenade-launcher-ammo multi-shot-grenade-launcher-ammo anti-materiel-rifle-ammo flamethrower-ammo minigun-ammo zal-illar-plasma-pistol-ammo zal-ankar-plasma-rifle-ammo mitum-gisema-heavy-plasma-ammo mir-coilgun-ammo masatum-laser-rifle-ammo gesamaru-gatling-laser-ammo'
      options='--barter --haggler --mod --spirit --trader --markup --price --who --odds --chart --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --house --country --help'
      valued='--haggler --mod --trader --markup --price --who --chart --dice --seed -o --output --table --rules --house --country' ;;
    'shop sell') first='knife club axe sword broadsword spear staff sling bow crossbow javelin throwing-knife revolver auto-pistol smg shotgun-dbl-barrel shotgun-pump shotgun-auto 22-rifle hunting-rifle auto-rifle assault-rifle lmg rocket-launcher grenade-launcher multi-shot-grenade-launcher anti-materiel-rifle flamethrower minigun zal-illar-plasma-pistol zal-ankar-plasma-rifle mitum-gisema-heavy-plasma mir-coilgun masatum-laser-rifle gesamaru-gatling-laser leather-jacket scrap-armor riot-armor aralia-carapace torch lantern flashlight backpack frame-pack satchel rope rations bow-ammo crossbow-ammo revolver-ammo auto-pistol-ammo smg-ammo shotgun-dbl-barrel-ammo shotgun-pump-ammo shotgun-auto-ammo 22-rifle-ammo hunting-rifle-ammo auto-rifle-ammo assault-rifle-ammo lmg-ammo grenade-launcher-ammo multi-shot-grenade-launcher-ammo anti-materiel-rifle-ammo flamethrower-ammo minigun-ammo zal-illar-plasma-pistol-ammo zal-ankar-plasma-rifle-ammo mitum-gisema-heavy-plasma-ammo mir-coilgun-ammo masatum-laser-rifle-ammo gesamaru-gatling-laser-ammo'
      options='--trader --price --who --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --house --country --help'
      valued='--trader --price --who --dice --seed -o --output --table --rules --house --country' ;;
    'play') first=''
      options='--dry-run --echo --dice --seed -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --house --help'
      valued='--dice --seed -o --output --table --rules --house' ;;
    'show') first=''
      options='--sheets --html --who --seed -q --quiet --json --table --rules --house --help'
      valued='--who --seed --table --rules --house' ;;
    'fight') first='start round next turn status move flee join leave end auto extinguish cleave study'
      options='--help'
      valued='' ;;
    'fight start') first=''
      options='--distance --spirit-on --foe-spirit-on --personal-fears --vs --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --house --pool --help'
      valued='--distance --spirit-on --foe-spirit-on --vs --dice --seed -o --output --table --rules --house --pool' ;;
    'fight round') first=''
      options='--spirit-on --foe-spirit-on --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --house --help'
      valued='--spirit-on --foe-spirit-on --dice --seed -o --output --table --rules --house' ;;
    'fight next') first=''
      options='--spirit-on --foe-spirit-on --who --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --house --help'
      valued='--spirit-on --foe-spirit-on --who --dice --seed -o --output --table --rules --house' ;;
    'fight turn') first=''
      options='--spirit-on --foe-spirit-on --who --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --house --help'
      valued='--spirit-on --foe-spirit-on --who --dice --seed -o --output --table --rules --house' ;;
    'fight status') first=''
      options='--seed -q --quiet --json --table --rules --house --help'
      valued='--seed --table --rules --house' ;;
    'fight move') first=''
      options='--away --who --target --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --house --help'
      valued='--who --target --dice --seed -o --output --table --rules --house' ;;
    'fight flee') first=''
      options='--who --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --house --help'
      valued='--who --dice --seed -o --output --table --rules --house' ;;
    'fight join') first=''
      options='--distance --spirit-on --foe-spirit-on --personal-fears --vs --who --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --house --pool --help'
      valued='--distance --spirit-on --foe-spirit-on --vs --who --dice --seed -o --output --table --rules --house --pool' ;;
    'fight leave') first=''
      options='--yield --who --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --house --help'
      valued='--who --dice --seed -o --output --table --rules --house' ;;
    'fight end') first=''
      options='--spare --spirit-on --foe-spirit-on --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --house --help'
      valued='--spirit-on --foe-spirit-on --dice --seed -o --output --table --rules --house' ;;
    'fight auto') first=''
      options='--runs --precision --then --min-win --max-death --distance --party-targets --foe-targets --spare --jobs --spirit-on --foe-spirit-on --personal-fears --vs --odds --chart --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --house --pool --help'
      valued='--runs --precision --then --min-win --max-death --distance --party-targets --foe-targets --jobs --spirit-on --foe-spirit-on --vs --chart --dice --seed -o --output --table --rules --house --pool' ;;
    'fight extinguish') first=''
      options='--by --mod --spirit --who --odds --chart --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --house --help'
      valued='--by --mod --who --chart --dice --seed -o --output --table --rules --house' ;;
    'fight cleave') first=''
      options='--mod --spirit --who --target --odds --chart --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --house --help'
      valued='--mod --who --target --chart --dice --seed -o --output --table --rules --house' ;;
    'fight study') first=''
      options='--mod --spirit --who --target --odds --chart --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --house --help'
      valued='--mod --who --target --chart --dice --seed -o --output --table --rules --house' ;;
    'damage') first=''
      options='--plasma --laser --flame --spirit --who --odds --chart --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --house --fate --pool --take --injury --help'
      valued='--who --chart --dice --seed -o --output --table --rules --house --pool --take --injury' ;;
    'condition') first='add remove'
      options='--help'
      valued='' ;;
    'condition add') first=''
      options='--mod --defense --rounds --who --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --house --help'
      valued='--mod --defense --rounds --who --dice --seed -o --output --table --rules --house' ;;
    'condition remove') first=''
      options='--who --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --house --help'
      valued='--who --dice --seed -o --output --table --rules --house' ;;
    'gear') first='add drop give loot wield reload setup'
      options='--help'
      valued='' ;;
    'gear add') first='knife club axe sword broadsword spear staff sling bow crossbow javelin throwing-knife revolver auto-pistol smg shotgun-dbl-barrel shotgun-pump shotgun-auto 22-rifle hunting-rifle auto-rifle assault-rifle lmg rocket-launcher grenade-launcher multi-shot-grenade-launcher anti-materiel-rifle flamethrower minigun zal-illar-plasma-pistol zal-ankar-plasma-rifle mitum-gisema-heavy-plasma mir-coilgun masatum-laser-rifle gesamaru-gatling-laser leather-jacket scrap-armor riot-armor aralia-carapace torch lantern flashlight backpack frame-pack satchel rope rations bow-ammo crossbow-ammo revolver-ammo auto-pistol-ammo smg-ammo shotgun-dbl-barrel-ammo shotgun-pump-ammo shotgun-auto-ammo 22-rifle-ammo hunting-rifle-ammo auto-rifle-ammo assault-rifle-ammo lmg-ammo grenade-launcher-ammo multi-shot-grenade-launcher-ammo anti-materiel-rifle-ammo flamethrower-ammo minigun-ammo zal-illar-plasma-pistol-ammo zal-ankar-plasma-rifle-ammo mitum-gisema-heavy-plasma-ammo mir-coilgun-ammo masatum-laser-rifle-ammo gesamaru-gatling-laser-ammo'
      options='--weight --value --who --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --house --help'
      valued='--weight --value --who --dice --seed -o --output --table --rules --house' ;;
    'gear drop') first='knife club axe sword broadsword spear staff sling bow crossbow javelin throwing-knife revolver auto-pistol smg shotgun-dbl-barrel shotgun-pump shotgun-auto 22-rifle hunting-rifle auto-rifle assault-rifle lmg rocket-launcher grenade-launcher multi-shot-grenade-launcher anti-materiel-rifle flamethrower minigun zal-illar-plasma-pistol zal-ankar-plasma-rifle mitum-gisema-heavy-plasma mir-coilgun masatum-laser-rifle gesamaru-gatling-laser leather-jacket scrap-armor riot-armor aralia-carapace torch lantern flashlight backpack frame-pack satchel rope rations bow-ammo crossbow-ammo revolver-ammo auto-pistol-ammo smg-ammo shotgun-dbl-barrel-ammo shotgun-pump-ammo shotgun-auto-ammo 22-rifle-ammo hunting-rifle-ammo auto-rifle-ammo assault-rifle-ammo lmg-ammo grenade-launcher-ammo multi-shot-grenade-launcher-ammo anti-materiel-rifle-ammo flamethrower-ammo minigun-ammo zal-illar-plasma-pistol-ammo zal-ankar-plasma-rifle-ammo mitum-gisema-heavy-plasma-ammo mir-coilgun-ammo masatum-laser-rifle-ammo gesamaru-gatling-laser-ammo'
      options='--who --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --house --help'
      valued='--who --dice --seed -o --output --table --rules --house' ;;
    'gear give') first='knife club axe sword broadsword spear staff sling bow crossbow javelin throwing-knife revolver auto-pistol smg shotgun-dbl-barrel shotgun-pump shotgun-auto 22-rifle hunting-rifle auto-rifle assault-rifle lmg rocket-launcher grenade-launcher multi-shot-grenade-launcher anti-materiel-rifle flamethrower minigun zal-illar-plasma-pistol zal-ankar-plasma-rifle mitum-gisema-heavy-plasma mir-coilgun masatum-laser-rifle gesamaru-gatling-laser leather-jacket scrap-armor riot-armor aralia-carapace torch lantern flashlight backpack frame-pack satchel rope rations bow-ammo crossbow-ammo revolver-ammo auto-pistol-ammo smg-ammo shotgun-dbl-barrel-ammo shotgun-pump-ammo shotgun-auto-ammo 22-rifle-ammo hunting-rifle-ammo auto-rifle-ammo assault-rifle-ammo lmg-ammo grenade-launcher-ammo multi-shot-grenade-launcher-ammo anti-materiel-rifle-ammo flamethrower-ammo minigun-ammo zal-illar-plasma-pistol-ammo zal-ankar-plasma-rifle-ammo mitum-gisema-heavy-plasma-ammo mir-coilgun-ammo masatum-laser-rifle-ammo gesamaru-gatling-laser-ammo'
      options='--who --to --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --house --help'
      valued='--who --to --dice --seed -o --output --table --rules --house' ;;
    'gear loot') first=''
      options='--from --to --who --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --house --help'
      valued='--from --to --who --dice --seed -o --output --table --rules --house' ;;
    'gear wield') first='knife club axe sword broadsword spear staff sling bow crossbow javelin throwing-knife revolver auto-pistol smg shotgun-dbl-barrel shotgun-pump shotgun-auto 22-rifle hunting-rifle auto-rifle assault-rifle lmg rocket-launcher grenade-launcher multi-shot-grenade-launcher anti-materiel-rifle flamethrower minigun zal-illar-plasma-pistol zal-ankar-plasma-rifle mitum-gisema-heavy-plasma mir-coilgun masatum-laser-rifle gesamaru-gatling-laser unarmed torch lantern flashlight backpack frame-pack satchel rope rations'
      options='--who --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --house --help'
      valued='--who --dice --seed -o --output --table --rules --house' ;;
    'gear reload') first=''
      options='--weapon --fully --who --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --house --help'
      valued='--weapon --who --dice --seed -o --output --table --rules --house' ;;
    'gear setup') first=''
      options='--weapon --who --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --house --help'
      valued='--weapon --who --dice --seed -o --output --table --rules --house' ;;
    'award') first=''
      options='--coins --spirit --train --who --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --house --money --country --fame --pool --help'
      valued='--coins --spirit --train --who --dice --seed -o --output --table --rules --house --money --country --fame --pool' ;;
    'feat') first=''
      options='--who --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --house --help'
      valued='--who --dice --seed -o --output --table --rules --house' ;;
    'set') first=''
      options='--who --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --house --help'
      valued='--who --dice --seed -o --output --table --rules --house' ;;
    'rules') first='checks attributes derived skills spirit fear attack bursts ammunition weapons damage healing fights automatic shop templates conditions house asid fudge aoa arcade stress'
      options='--game --seed -q --quiet --json --table --rules --house --help'
      valued='--game --seed --table --rules --house' ;;
    'note') first=''
      options='-q --quiet --json --table --help'
      valued='--table' ;;
    'log') first=''
      options='--recap --since -q --quiet --json --table --help'
      valued='--since --table' ;;
    'undo') first=''
      options='--list -q --quiet --json --table --help'
      valued='--table' ;;
    'redo') first=''
      options='--list -q --quiet --json --table --help'
      valued='--table' ;;
    'validate') first=''
      options='--seed -q --quiet --json --table --rules --house --help'
      valued='--seed --table --rules --house' ;;
    'balance') first='compare fit best check'
      options='--help'
      valued='' ;;
    'balance compare') first=''
      options='--vary --runs --then --distance --party-targets --foe-targets --jobs --spirit-on --foe-spirit-on --personal-fears --vs --chart --seed -q --quiet --json --table --rules --house --pool --help'
      valued='--vary --runs --then --distance --party-targets --foe-targets --jobs --spirit-on --foe-spirit-on --vs --chart --seed --table --rules --house --pool' ;;
    'balance fit') first=''
      options='--max-death --min-win --top --runs --then --distance --party-targets --foe-targets --jobs --spirit-on --foe-spirit-on --personal-fears --vs --chart --seed -q --quiet --json --table --rules --house --pool --help'
      valued='--max-death --min-win --top --runs --then --distance --party-targets --foe-targets --jobs --spirit-on --foe-spirit-on --vs --chart --seed --table --rules --house --pool' ;;
    'balance best') first=''
      options='--budget --points --goal --top --runs --then --distance --party-targets --foe-targets --jobs --spirit-on --foe-spirit-on --personal-fears --vs --who --chart --seed -q --quiet --json --table --rules --house --pool --help'
      valued='--budget --goal --top --runs --then --distance --party-targets --foe-targets --jobs --spirit-on --foe-spirit-on --vs --who --chart --seed --table --rules --house --pool' ;;
    'balance check') first=''
      options='--runs --jobs --spirit-on --foe-spirit-on --personal-fears --chart --seed -q --quiet --json --table --rules --house --pool --help'
      valued='--runs --jobs --spirit-on --foe-spirit-on --chart --seed --table --rules --house --pool' ;;
    'run') first=''
      options='--dice --seed -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --house --help'
      valued='--dice --seed -o --output --table --rules --house' ;;
    'completion') first='bash zsh fish'
      options='--help'
      valued='' ;;
    'fudge') first='chargen roll attack damage heal award refill fate'
      options='--help'
      valued='' ;;
    'fudge chargen') first=''
      options='--set --armor --game --name --count --from --dice --seed -o --output --force -q --quiet --json --yaml --table --rules --house --help'
      valued='--set --armor --game --name --count --from --dice --seed -o --output --table --rules --house' ;;
    'fudge roll') first=''
      options='--mod --luck --difficulty --vs --who --odds --chart --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --house --help'
      valued='--mod --luck --difficulty --vs --who --chart --dice --seed -o --output --table --rules --house' ;;
    'fudge attack') first=''
      options='--damage --ranged --mod --luck --luck-damage --fate --who --target --odds --chart --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --house --help'
      valued='--damage --mod --luck --luck-damage --who --target --chart --dice --seed -o --output --table --rules --house' ;;
    'fudge damage') first=''
      options='--fate --who --odds --chart --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --house --help'
      valued='--who --chart --dice --seed -o --output --table --rules --house' ;;
    'fudge heal') first=''
      options='--points --who --odds --chart --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --house --help'
      valued='--points --who --chart --dice --seed -o --output --table --rules --house' ;;
    'fudge award') first=''
      options='--train --who --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --house --help'
      valued='--train --who --dice --seed -o --output --table --rules --house' ;;
    'fudge refill') first=''
      options='--who --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --house --help'
      valued='--who --dice --seed -o --output --table --rules --house' ;;
    'fudge fate') first=''
      options='--who --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --house --help'
      valued='--who --dice --seed -o --output --table --rules --house' ;;
    'aoa') first='chargen roll attack damage heal award shop cast defend run advance retreat exert wait poison burn cure karma opinion exchange'
      options='--help'
      valued='' ;;
    'aoa chargen') first=''
      options='--set --train --coins --country --npc --alignment --game --name --count --from --dice --seed -o --output --force -q --quiet --json --yaml --table --rules --house --help'
      valued='--set --train --coins --country --alignment --game --name --count --from --dice --seed -o --output --table --rules --house' ;;
    'aoa roll') first=''
      options='--mod --limb --strenuous --vs --who --odds --chart --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --house --help'
      valued='--mod --limb --vs --who --chart --dice --seed -o --output --table --rules --house' ;;
    'aoa attack') first=''
      options='--damage --kind --skill --limb --ranged --aim --brutal --item --mod --who --target --odds --chart --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --house --help'
      valued='--damage --kind --skill --limb --aim --item --mod --who --target --chart --dice --seed -o --output --table --rules --house' ;;
    'aoa damage') first=''
      options='--who --odds --chart --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --house --help'
      valued='--who --chart --dice --seed -o --output --table --rules --house' ;;
    'aoa heal') first=''
      options='--points --stamina --mana --who --odds --chart --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --house --help'
      valued='--points --stamina --mana --who --chart --dice --seed -o --output --table --rules --house' ;;
    'aoa award') first=''
      options='--coins --money --country --fame --train --who --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --house --help'
      valued='--coins --money --country --fame --train --who --dice --seed -o --output --table --rules --house' ;;
    'aoa shop list') first=''
      options='--who --game --seed -q --quiet --json --table --rules --house --help'
      valued='--who --game --seed --table --rules --house' ;;
    'aoa shop buy') first=''
      options='--price --country --who --odds --chart --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --house --help'
      valued='--price --country --who --chart --dice --seed -o --output --table --rules --house' ;;
    'aoa shop sell') first=''
      options='--price --country --who --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --house --help'
      valued='--price --country --who --dice --seed -o --output --table --rules --house' ;;
    'aoa cast') first=''
      options='--spell --mana --who --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --house --help'
      valued='--spell --mana --who --dice --seed -o --output --table --rules --house' ;;
    'aoa defend') first=''
      options='--who --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --house --help'
      valued='--who --dice --seed -o --output --table --rules --house' ;;
    'aoa run') first=''
      options='--damage --who --from --odds --chart --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --house --help'
      valued='--damage --who --from --chart --dice --seed -o --output --table --rules --house' ;;
    'aoa advance') first=''
      options='--who --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --house --help'
      valued='--who --dice --seed -o --output --table --rules --house' ;;
    'aoa retreat') first=''
      options='--who --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --house --help'
      valued='--who --dice --seed -o --output --table --rules --house' ;;
    'aoa exert') first=''
      options='--minutes --seconds --skill --push --health-lost --who --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --house --help'
      valued='--minutes --seconds --skill --health-lost --who --dice --seed -o --output --table --rules --house' ;;
    'aoa wait') first=''
      options='--minutes --seconds --who --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --house --help'
      valued='--minutes --seconds --who --dice --seed -o --output --table --rules --house' ;;
    'aoa poison') first=''
      options='--every --name --who --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --house --help'
      valued='--every --name --who --dice --seed -o --output --table --rules --house' ;;
    'aoa burn') first=''
      options='--who --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --house --help'
      valued='--who --dice --seed -o --output --table --rules --house' ;;
    'aoa cure') first=''
      options='--limb --who --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --house --help'
      valued='--limb --who --dice --seed -o --output --table --rules --house' ;;
    'aoa karma') first=''
      options='--good --law --who --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --house --help'
      valued='--good --law --who --dice --seed -o --output --table --rules --house' ;;
    'aoa opinion') first=''
      options='--who --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --house --help'
      valued='--who --dice --seed -o --output --table --rules --house' ;;
    'aoa exchange') first=''
      options='--country --to --who --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --house --help'
      valued='--country --to --who --dice --seed -o --output --table --rules --house' ;;
    'arcade') first='chargen damage heal award buy power speciality level audit'
      options='--help'
      valued='' ;;
    'arcade chargen') first=''
      options='--setting --level --monster --set --power --speciality --random --game --name --count --from --dice --seed -o --output --force -q --quiet --json --yaml --table --rules --house --help'
      valued='--setting --level --set --power --speciality --game --name --count --from --dice --seed -o --output --table --rules --house' ;;
    'arcade damage') first=''
      options='--who --odds --chart --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --house --help'
      valued='--who --chart --dice --seed -o --output --table --rules --house' ;;
    'arcade heal') first=''
      options='--points --who --odds --chart --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --house --help'
      valued='--points --who --chart --dice --seed -o --output --table --rules --house' ;;
    'arcade award') first=''
      options='--train --who --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --house --help'
      valued='--train --who --dice --seed -o --output --table --rules --house' ;;
    'arcade buy') first=''
      options='--who --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --house --help'
      valued='--who --dice --seed -o --output --table --rules --house' ;;
    'arcade power') first=''
      options='--who --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --house --help'
      valued='--who --dice --seed -o --output --table --rules --house' ;;
    'arcade speciality') first=''
      options='--who --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --house --help'
      valued='--who --dice --seed -o --output --table --rules --house' ;;
    'arcade level') first=''
      options='--to --who --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --house --help'
      valued='--to --who --dice --seed -o --output --table --rules --house' ;;
    'arcade audit') first=''
      options='--who --seed -q --quiet --json --table --rules --house --help'
      valued='--who --seed --table --rules --house' ;;
    'stress') first='chargen roll attack damage heal award take end'
      options='--help'
      valued='' ;;
    'stress chargen') first=''
      options='--set --train --attribute-points --skill-points --game --name --count --from --dice --seed -o --output --force -q --quiet --json --yaml --table --rules --house --help'
      valued='--set --train --attribute-points --skill-points --game --name --count --from --dice --seed -o --output --table --rules --house' ;;
    'stress roll') first=''
      options='--mod --difficulty --pool --vs --who --odds --chart --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --house --help'
      valued='--mod --difficulty --pool --vs --who --chart --dice --seed -o --output --table --rules --house' ;;
    'stress attack') first=''
      options='--skill --value --mod --pool --take --injury --who --target --odds --chart --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --house --help'
      valued='--skill --value --mod --pool --take --injury --who --target --chart --dice --seed -o --output --table --rules --house' ;;
    'stress damage') first=''
      options='--pool --take --injury --who --odds --chart --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --house --help'
      valued='--pool --take --injury --who --chart --dice --seed -o --output --table --rules --house' ;;
    'stress heal') first=''
      options='--points --refill --pool --injury --who --odds --chart --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --house --help'
      valued='--points --pool --injury --who --chart --dice --seed -o --output --table --rules --house' ;;
    'stress award') first=''
      options='--train --pool --who --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --house --help'
      valued='--train --pool --who --dice --seed -o --output --table --rules --house' ;;
    'stress take') first='minor moderate severe critical'
      options='--injury --who --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --house --help'
      valued='--injury --who --dice --seed -o --output --table --rules --house' ;;
    'stress end') first=''
      options='--who --dice --seed -e --exit-status -i --in-place -o --output --force -q --quiet --json --yaml --table --rules --house --help'
      valued='--who --dice --seed -o --output --table --rules --house' ;;
    *) return 1 ;;
  esac
}

_asid_values() {
  case $1 in
    --game) choices='asid fudge aoa arcade stress' ;;
    --dice) choices='ask party' ;;
    --table) choices='simple plain markdown html csv tsv latex github pipe psql presto grid simple_grid rounded_grid fancy_grid outline rounded_outline' ;;
    --party-targets) choices='spread weakest strongest random' ;;
    --foe-targets) choices='spread weakest strongest random' ;;
    --weapon) choices='knife club axe sword broadsword spear staff sling bow crossbow javelin throwing-knife revolver auto-pistol smg shotgun-dbl-barrel shotgun-pump shotgun-auto 22-rifle hunting-rifle auto-rifle assault-rifle lmg rocket-launcher grenade-launcher multi-shot-grenade-launcher anti-materiel-rifle flamethrower minigun zal-illar-plasma-pistol zal-ankar-plasma-rifle mitum-gisema-heavy-plasma mir-coilgun masatum-laser-rifle gesamaru-gatling-laser unarmed' ;;
    --template) choices='villager scavenger hunter medic bandit hound stalker brute aralia-scout aralia-soldier' ;;
    --method) choices='roll in-order points given' ;;
    --spirit-on) choices='fear tactics beast-lore attack fire survival ammunition all' ;;
    --foe-spirit-on) choices='fear tactics beast-lore attack fire survival ammunition all' ;;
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
