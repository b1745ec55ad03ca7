import { foldName } from './fold.ts';

/**
 * The names we suggest, best known first. Each is far in sound from all the others, is neither an everyday word
 * nor part of a command, and is heard right in noise (`npm run bench -- name-pool`).
 */
export const SUGGESTED_NAMES: readonly string[] = `
  Hermes Atlas Circe Apolo Perseu Atena Netuno Minerva Odin Pandora Vulcano Medusa Júpiter Ártemis Ulisses Kraken
  Hércules Afrodite Saturno Dédalo Anúbis Cassandra Ícaro Poseidon Valquíria Aquiles Dafne Penélope Cronos Dionísio
  Pégaso Ariadne Morfeu Calipso Jasão Electra Plutão Andrômeda Isolda Hefesto Perséfone Cupido Minotauro Deméter
  Narciso Sibila Calíope Sísifo Urano Galateia Nêmesis Cérbero Olimpo Ciclope Antígona Édipo Selene Tântalo
  Atalanta Eurídice Centauro Hipólita Rômulo Menelau Adônis Ifigênia Telêmaco Vênus Ganesha Curupira Boitatá
  Caipora Guaraci Excalibur Gilgamesh Tiamat Balder Camelot Ragnarok Jocasta Basilisco
  Lancelote Merlin Morgana Avalon Leviatã Belerofonte Hiperião Pigmalião Polifemo Proserpina
  Esculápio Melpômene Polímnia Tirésias Pátroclo Esfinge Bóreas Zéfiro Anansi
`
  .trim()
  .split(/\s+/);

/** Further names that "sobe o Zeus" may create. Slashes join the spellings of one figure, the Portuguese first. */
const FIGURES = `
  Apolo/Apollo Perseu/Perseus Atena/Athena/Atenas/Athene Netuno/Neptune/Neptuno Vulcano/Vulcan Ulisses/Ulysses
  Fênix/Phoenix Afrodite/Aphrodite Saturno/Saturn Dédalo/Daedalus Ícaro/Icarus Valquíria/Valkyrie Aquiles/Achilles
  Cronos/Cronus/Chronos/Kronos/Crono Dionísio/Dionysus/Dioniso Pégaso/Pegasus Morfeu/Morpheus Calipso/Calypso
  Jasão/Jason Plutão/Pluto Hefesto/Hephaestus Perséfone/Persephone Cupido/Cupid Minotauro/Minotaur
  Narciso/Narcissus Tritão/Triton Calíope/Calliope Sísifo/Sisyphus Urano/Uranus Galateia/Galatea Cérbero/Cerberus
  Olimpo/Olympus Ciclope/Cyclops Antígona/Antigone Édipo/Oedipus Tântalo/Tantalus Agamenon/Agamemnon
  Eurídice/Eurydice Centauro/Centaur Hipólita/Hippolyta Rômulo/Romulus Menelau/Menelaus Ifigênia/Iphigenia
  Telêmaco/Telemachus Ganimedes/Ganymede Marduque/Marduk Lancelote/Lancelot Leviatã/Leviathan
  Belerofonte/Bellerophon Hiperião/Hyperion Pigmalião/Pygmalion Polifemo/Polyphemus Pátroclo/Patroclus
  Górgona/Gorgon Esfinge/Sphinx Quíron/Chiron Zéfiro/Zephyr/Zephyrus Poseidon/Posídon Teseu/Theseus Orfeu/Orpheus
  Prometeu/Prometheus Odisseu/Odysseus Heitor/Hector Eneias/Aeneas Hélio/Hélios Marte/Mars Mercúrio/Mercury
  Baco/Bacchus Jano/Janus Hécate Héstia Héracles Medeia/Medea Reia/Rhea Têmis/Themis Tétis/Thetis Dafne/Daphne
  Nereu/Nereus Proteu/Proteus Egeu/Aegeus Peleu/Peleus Éolo/Aeolus Érebo/Erebus Caronte/Charon Tânatos/Thanatos
  Hipnos/Hypnos Nix/Nyx Psiquê/Psyche Quimera/Chimera Hidra/Hydra Tifão/Typhon Pólux/Pollux Príamo/Priam
  Asclépio/Asclepius Epimeteu/Epimetheus  Febo/Phoebus Febe/Phoebe Fobos/Phobos Aracne/Arachne
  Cibele/Cybele Tália/Thalia Fauno/Faunus Freia/Freya/Freyja Balder/Baldur/Baldr Frigga/Frigg Tot/Thoth Amon/Amun
  Helena/Helen Titã/Titan Cadmo/Cadmus Remo/Remus Sibila/Sibyl Calisto/Callisto Cassiopeia Nike Pã Midas Percival
  Zeus Hera Ares Hades Íris Eros Éris Gaia Juno Diana Ceres Vesta Aurora Flora Minos Ájax Órion Castor Nestor Argos
  Leto Leda Maia Métis Clio Urânia Euterpe Érato Terpsícore Mnemósine Fedra Hebe Deimos Eos Belona Pomona
  Thor Loki Heimdall Tyr Freyr Mimir Njord Vidar Bragi Idun Sif Skadi Ymir Ísis Hórus Rá Seth Hathor Maat Ptah Sobek
  Néftis Ishtar Inanna Enki Enlil Shiva Vishnu Brahma Indra Kali Krishna Agni Amaterasu Susanoo Izanagi Raijin
  Quetzalcóatl Iara Jaci Saci Sumé Rudá Ogum Oxum Xangô Iansã Iemanjá Oxóssi Oxalá Morrigan Dagda Brigid
  Bastet Galahad Osíris Tupã Anhangá Jurupari Fenrir Valhala Siegfried Brunilda Sekhmet
`
  .trim()
  .split(/\s+/)
  .map((figure) => figure.split('/'));

const spellings = new Map<string, readonly string[]>(
  [...SUGGESTED_NAMES.map((name) => [name]), ...FIGURES].flatMap((figure) =>
    figure.map((spelling) => [foldName(spelling), figure] as const),
  ),
);

/** Every spelling of every name that can be created without being introduced as a name. */
export const MYTHOLOGICAL_NAMES: readonly string[] = [...new Set([...spellings.values()].flat())];

/** All spellings of the figure with this name ("Perseus" gives Perseu and Perseus), or none. */
export function spellingsOf(name: string): readonly string[] {
  return spellings.get(foldName(name)) ?? [];
}
