<?xml version="1.0" encoding="UTF-8"?>
<LevelInfo name="Round-Up" par="3" sun="250" plants="peashooter potatomine garlic cherrybomb" mowers="" moves="8"
  tip="Five lanes, and one Cherry Bomb that reaches three. Garlic moves a zombie, and also holds it up for a turn.">
  <Zombie type="basic" x="6" y="0"/>
  <Zombie type="bucket" x="6" y="1"/>
  <Zombie type="bucket" x="6" y="2"/>
  <Zombie type="bucket" x="7" y="0"/>
  <Zombie type="screendoor" x="7" y="3"/>
  <Zombie type="bucket" x="8" y="4"/>
  <Zombie type="basic" x="8" y="4"/>
</LevelInfo>
