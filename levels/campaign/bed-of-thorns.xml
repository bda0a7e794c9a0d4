<?xml version="1.0" encoding="UTF-8"?>
<LevelInfo name="Bed of Thorns" par="18" sun="325" plants="wallnut peashooter spikeweed" mowers=""
  tip="A pea hits one zombie, but a Spikeweed hurts all who walk over it. Only a Gargantuar stops to crush it.">
  <Zombie type="basic" x="6" y="1"/>
  <Zombie type="basic" x="6" y="1"/>
  <Zombie type="basic" x="6" y="1"/>
  <Zombie type="basic" x="6" y="1"/>
  <Zombie type="basic" x="7" y="1"/>
  <Zombie type="basic" x="7" y="1"/>
  <Zombie type="basic" x="7" y="1"/>
  <Zombie type="basic" x="7" y="1"/>
  <Zombie type="basic" x="8" y="1"/>
  <Zombie type="basic" x="8" y="1"/>
  <Zombie type="basic" x="8" y="1"/>
  <Zombie type="basic" x="8" y="1"/>
  <Zombie type="gargantuar" x="8" y="3"/>
</LevelInfo>
