package shop.fares

import org.junit.jupiter.api.Assertions.assertEquals
import org.junit.jupiter.api.Test

class FaresTest {
    @Test fun `a few cost the full price`() = assertEquals(30, total(Order(10, 3)))

    @Test fun `bulk is a tenth off`() = assertEquals(90, discounted { total(Order(10, 10)) })
}
