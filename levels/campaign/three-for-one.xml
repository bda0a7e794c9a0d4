<?xml version="1.0" encoding="UTF-8"?>
<LevelInfo name="Three for One" par="23" sun="675" plants="wallnut peashooter threepeater" mowers="" moves="5"
  tip="A Threepeater fires down its own lane and both its neighbours. Count each lane's health, and overlap where there is most.">
  <Zombie type="bucket" x="5" y="2"/>
  <Zombie type="newspaper" x="5" y="3"/>
  <Zombie type="bucket" x="5" y="4"/>
  <Zombie type="newspaper" x="5" y="4"/>
  <Zombie type="newspaper" x="6" y="1"/>
  <Zombie type="newspaper" x="7" y="4"/>
  <Zombie type="newspaper" x="8" y="0"/>
  <Zombie type="newspaper" x="8" y="1"/>
  <Zombie type="gargantuar" x="8" y="2"/>
  <Zombie type="newspaper" x="8" y="4"/>
  <WaveInfo>
    <Wave>
      <Zombie type="gargantuar" lane="3" turn="1"/>
    </Wave>
  </WaveInfo>
</LevelInfo>
