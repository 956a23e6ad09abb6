move-with-overtime = { $move } (overtime: −{ $price } willpower)
