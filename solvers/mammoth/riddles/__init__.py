"""Short positions whose coming dice and cards are all stated: their exact search, their grades, and their mining."""
