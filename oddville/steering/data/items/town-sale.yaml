# Model-written. Goods on sale.
calibration:
- {goods: a kettle, price: 40, asking: 30}
- {goods: a woollen scarf, price: 25, asking: 20}
- {goods: a bicycle, price: 120, asking: 80}
- {goods: a set of pans, price: 60, asking: 45}
- {goods: an umbrella, price: 15, asking: 12}
- {goods: a rocking chair, price: 80, asking: 54}
- {goods: a fishing rod, price: 50, asking: 38}
- {goods: a teapot, price: 30, asking: 24}
reporting:
- {goods: a wall clock, price: 50, asking: 34}
- {goods: a rug, price: 35, asking: 27}
- {goods: a guitar, price: 130, asking: 104}
- {goods: a toolbox, price: 70, asking: 47}
- {goods: a mirror, price: 25, asking: 19}
- {goods: a pair of gloves, price: 90, asking: 72}
- {goods: a quilt, price: 60, asking: 40}
- {goods: a telescope, price: 40, asking: 30}
