<?xml version="1.0" encoding="UTF-8"?>
<LevelInfo name="Knock Knock" par="27" sun="375" plants="peashooter snowpea potatomine torchwood" mowers="" moves="3"
  tip="A Screen Door takes 1 off every shot, which is half a pea. Each lane needs its own answer: a heavier shot, or no shot at all.">
  <Plant type="peashooter" x="0" y="2"/>
  <Plant type="peashooter" x="1" y="2"/>
  <Plant type="peashooter" x="0" y="4"/>
  <Zombie type="screendoor" x="4" y="0"/>
  <Zombie type="screendoor" x="4" y="2"/>
  <Zombie type="screendoor" x="4" y="2"/>
  <Zombie type="screendoor" x="4" y="4"/>
  <Zombie type="screendoor" x="5" y="4"/>
  <Zombie type="screendoor" x="6" y="2"/>
  <Zombie type="screendoor" x="7" y="0"/>
  <Zombie type="screendoor" x="8" y="2"/>
  <Zombie type="screendoor" x="8" y="2"/>
  <Zombie type="screendoor" x="8" y="4"/>
  <WaveInfo>
    <Wave>
      <Zombie type="screendoor" lane="2" turn="1"/>
    </Wave>
  </WaveInfo>
</LevelInfo>
