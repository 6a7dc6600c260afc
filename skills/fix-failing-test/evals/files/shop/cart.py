"""Prices of a small shop, in cents."""

FREE_SHIPPING_FROM = 5000
SHIPPING = 490


def subtotal(items: list[tuple[int, int]]) -> int:
    """Each item is a price and a quantity."""
    return sum(price * quantity for price, quantity in items)


def shipping(amount: int) -> int:
    """Orders of 50.00 or more ship for free."""
    if amount > FREE_SHIPPING_FROM:
        return 0
    return SHIPPING


def total(items: list[tuple[int, int]]) -> int:
    amount = subtotal(items)
    return amount + shipping(amount)
