<?xml version="1.0" encoding="UTF-8"?>
<pack format="1" name="Campaign">
  <description>
    From a village sawmill to the launch pad. Robots take over the dangerous jobs, and everybody goes
    home safe.
  </description>
  <chapter name="Sawmill" theme="sawmill">
    <level file="1-sawmill/01-first-day.xml"/>
    <level file="1-sawmill/02-first-cut.xml"/>
    <level file="1-sawmill/03-flat-pack.xml"/>
    <level file="1-sawmill/03b-log-jam.xml"/>
    <level file="1-sawmill/04-ten-fingers.xml"/>
    <level file="1-sawmill/05-the-last-logs.xml"/>
    <level file="1-sawmill/05b-market-day.xml"/>
    <level file="1-sawmill/06-three-saws.xml"/>
    <level file="1-sawmill/07-some-assembly.xml"/>
    <level file="1-sawmill/07b-second-thoughts.xml"/>
    <level file="1-sawmill/08-moving-day.xml"/>
    <level file="1-sawmill/08b-the-spring-flood.xml"/>
  </chapter>
  <chapter name="Quarry" theme="quarry">
    <level file="2-quarry/01-the-long-way-round.xml"/>
    <level file="2-quarry/02-every-little-helps.xml"/>
    <level file="2-quarry/03-the-scenic-route.xml"/>
    <level file="2-quarry/03b-fire-in-the-hole.xml"/>
    <level file="2-quarry/04-mind-the-gap.xml"/>
    <level file="2-quarry/05-through-the-wall.xml"/>
    <level file="2-quarry/05b-roadside-stall.xml"/>
    <level file="2-quarry/06-pick-of-the-pile.xml"/>
    <level file="2-quarry/07-bricks-and-mortar.xml"/>
    <level file="2-quarry/07b-mixed-blessings.xml"/>
    <level file="2-quarry/08-room-with-a-view.xml"/>
    <level file="2-quarry/08b-the-glasshouse.xml"/>
  </chapter>
  <chapter name="Foundry" theme="foundry">
    <level file="3-foundry/01-light-fingers.xml"/>
    <level file="3-foundry/02-hand-to-mouth.xml"/>
    <level file="3-foundry/03-two-to-one.xml"/>
    <level file="3-foundry/03b-right-of-way.xml"/>
    <level file="3-foundry/04-the-night-shift.xml"/>
    <level file="3-foundry/05-rainy-day.xml"/>
    <level file="3-foundry/05b-irons-in-the-fire.xml"/>
    <level file="3-foundry/06-bottleneck.xml"/>
    <level file="3-foundry/07-sushi-bar.xml"/>
    <level file="3-foundry/07b-traffic-island.xml"/>
    <level file="3-foundry/08-crossed-wires.xml"/>
    <level file="3-foundry/08b-moving-parts.xml"/>
  </chapter>
  <chapter name="Chip Works" theme="cleanroom">
    <level file="4-chip-works/01-borrowed-time.xml"/>
    <level file="4-chip-works/02-lights-on.xml"/>
    <level file="4-chip-works/03-too-good-to-burn.xml"/>
    <level file="4-chip-works/03b-wipe-your-feet.xml"/>
    <level file="4-chip-works/04-brownout.xml"/>
    <level file="4-chip-works/05-spring-of-sand.xml"/>
    <level file="4-chip-works/05b-chips-with-everything.xml"/>
    <level file="4-chip-works/06-do-not-open.xml"/>
    <level file="4-chip-works/07-broom-cupboard.xml"/>
    <level file="4-chip-works/07b-hold-your-breath.xml"/>
    <level file="4-chip-works/08-jack-of-all-trades.xml"/>
    <level file="4-chip-works/08b-spring-cleaning.xml"/>
  </chapter>
  <chapter name="Launch Site" theme="launch">
    <level file="5-launch-site/01-kindling.xml"/>
    <level file="5-launch-site/02-the-long-hall.xml"/>
    <level file="5-launch-site/03-not-a-pebble-more.xml"/>
    <level file="5-launch-site/03b-please-hold.xml"/>
    <level file="5-launch-site/04-oil-and-trouble.xml"/>
    <level file="5-launch-site/05-gnomes-to-spaceships.xml"/>
    <level file="5-launch-site/05b-go-no-go.xml"/>
    <level file="5-launch-site/06-some-rocket-science.xml"/>
    <level file="5-launch-site/07-launch-window.xml"/>
    <level file="5-launch-site/07b-t-minus.xml"/>
    <level file="5-launch-site/08-rush-order.xml"/>
    <level file="5-launch-site/08b-soup-to-the-moon.xml"/>
  </chapter>
</pack>
