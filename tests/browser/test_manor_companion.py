from playwright.sync_api import expect


def test_a_real_game_is_painted_set_up_and_followed_by_keyboard(lab):
    lab.notebook("import tutor\ntutor.real_table('manor', lang='fr')")
    table, keyboard = lab.table(), lab.page.keyboard
    expect(table.root).to_contain_text("pas celui de votre boîte")

    def enter(key):
        table.part(key).focus()
        table.press("Enter")

    def open_mode(name, prompt):
        table.button(name).focus()
        keyboard.press("Enter")
        expect(table.prompt).to_contain_text(prompt)
        table.board.focus()

    table.board.focus()
    table.press("5")
    table.part("square:b1").focus()
    keyboard.press("ArrowDown")
    table.press("Enter")
    expect(table.part("square:b2")).to_have_attribute("aria-label", "b2 (Lustre)")

    open_mode("2. Mise en place", "Cliquez sur un pion")
    table.press("2")
    enter("pick:cat")
    open_mode("3. Suivre la partie", "Quel portrait")
    enter("hang:maid")
    table.press("1", "2")
    enter("pawn:butler")
    enter("square:h3")
    expect(table.text).to_contain_text("Majordome h3")
