app-title = Meadhall
