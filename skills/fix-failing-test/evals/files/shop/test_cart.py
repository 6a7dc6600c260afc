import unittest

from cart import total


class TotalTest(unittest.TestCase):
    def test_a_small_order_pays_for_shipping(self) -> None:
        self.assertEqual(total([(1200, 2)]), 2890)

    def test_a_large_order_ships_for_free(self) -> None:
        self.assertEqual(total([(1200, 2), (4000, 1)]), 6400)

    def test_an_order_of_exactly_fifty_ships_for_free(self) -> None:
        self.assertEqual(total([(2500, 2)]), 5000)
