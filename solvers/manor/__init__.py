"""The manor: a bluffing race for an inheritance, with hidden characters and trap cards."""
