"""`make site`: writes dist/site/."""

from scripts.site.assembly import write_site

if __name__ == "__main__":
    write_site()
