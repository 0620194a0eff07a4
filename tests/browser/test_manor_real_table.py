import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.full


def test_a_real_game_is_painted_set_up_and_followed_by_keyboard(lab):
    lab.notebook("import tutor\ntutor.real_table('manor', lang='fr')")
    screen, keyboard = lab.screen(), lab.page.keyboard
    expect(screen.root).to_contain_text("pas celui de votre boîte")

    def enter(key):
        screen.part(key).focus()
        screen.press("Enter")

    def open_mode(name, prompt):
        screen.button(name).focus()
        keyboard.press("Enter")
        expect(screen.prompt).to_contain_text(prompt)
        screen.board.focus()

    screen.board.focus()
    screen.press("5")
    screen.part("square:b1").focus()
    keyboard.press("ArrowDown")
    screen.press("Enter")
    expect(screen.part("square:b2")).to_have_attribute("aria-label", "b2 (Lustre)")

    open_mode("2. Mise en place", "Cliquez sur un pion")
    screen.press("2")
    enter("pick:cat")
    open_mode("3. Suivre la partie", "Quel portrait")
    enter("hang:maid")
    screen.press("1", "2")
    enter("pawn:butler")
    enter("square:h3")
    screen.expect_in_position("Majordome h3", "La position en texte", "Fermer")
